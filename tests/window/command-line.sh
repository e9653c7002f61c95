#!/usr/bin/env bash
# Everything that works with no display, and the errors that must not be crashes.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
game=$2
program=$build/bin/hittest-$game

# refused WORDS OPTIONS...: the game must exit with status 1 and one line that has WORDS in it.
refused() {
    local status=0
    "$program" "${@:2}" >refused.out 2>refused.err || status=$?
    expect "the exit status for ${*:2}" "$status" 1
    expect "the number of lines for ${*:2}" "$(cat refused.out refused.err | wc -l)" 1
    grep -qF -- "$1" refused.err || fail "no [$1] in the message for ${*:2}"
}

"$program" --help | grep -- --replay >/dev/null || fail "--help does not list the options"
[[ $("$program" --version) == "hittest-$game "[0-9]* ]] || fail "--version gives no version"
"$program" --list >list.out
expect "the lists" "$(cut -d' ' -f1 list.out | xargs)" "levels methods knobs"
[[ $(field levels list.out) == *'"01-'*'"02-'*'"03-'* ]] || fail "the levels are not listed in order"

"$program" --headless --replay "$root/assets/$game/solutions/"01-*.toml >won.out
expect "the outcome" "$(field outcome won.out)" '"won"'
declare -A extra=([race]=" place gates" [asteroids]=" score")
expect "the report's fields" "$(cut -d' ' -f1 won.out | xargs)" \
    "game level method outcome ticks hits x y heading speed${extra[$game]:-}"

refused "no display"
refused "no display" --screenshot picture.png
DISPLAY=:4321 refused "no display" --level "$(first_level "$game")"

echo '<map><objectgroup>' >broken.tmx
echo 'keys = [' >broken.toml
refused broken.tmx --level broken.tmx
refused broken.toml --headless --replay broken.toml
refused gone.tmx --headless --level gone.tmx
refused gone.toml --replay gone.toml
refused "$(first_level "$game")" --level unheard-of
refused "the methods are" --method magic
refused "the knobs are" --set magic=1
refused "--seed" --seed -1
refused "--frobnicate" --frobnicate
refused "--replay or --level" --headless
