#!/usr/bin/env bash
# Every shipped level, saved again by the real Tiled, gives the same run as before.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

if ! command -v tiled >/dev/null; then
    echo "SKIPPED: Tiled is not installed."
    exit 77
fi
export QT_QPA_PLATFORM=offscreen
wins=0
for level in "$root"/assets/*/levels/*.tmx; do
    game=$(basename "${level%/levels/*}")
    name=$(basename "$level" .tmx)
    solution=$root/assets/$game/solutions/$name.toml
    run=("$build/bin/hittest-$game" --headless)
    [[ ! -f $solution ]] || run+=(--replay "$solution")

    tiled --export-map tmx "$level" "$name.tmx" 2>tiled.err || fail "Tiled cannot save $level"
    grep -q tiledversion "$name.tmx" || fail "Tiled did not write $name.tmx"
    "${run[@]}" --level "$name.tmx" >report.toml
    expect "the report of $game $name" "$(<report.toml)" "$("${run[@]}" --level "$name")"
    if [[ -f $solution ]]; then
        expect "the outcome of $game $name" "$(field outcome report.toml)" '"won"'
        wins=$((wins + 1))
    fi
done
solutions=("$root"/assets/*/solutions/*.toml)
expect "the number of wins" "$wins" "${#solutions[@]}"

tiled --export-map json "$root/assets/parking/levels/00-classic.tmx" classic.json 2>tiled.err
! "$build/bin/hittest-parking" --headless --level classic.json 2>json.err || fail "JSON was played"
grep -q 'classic.json: this is JSON' json.err || fail "the JSON map is not named as one"
