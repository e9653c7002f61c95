#!/usr/bin/env bash
# Where the decimal mark is a comma, files read and write the same, and titles show correctly.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

mkdir locales
if ! localedef -i cs_CZ -f UTF-8 locales/cs_CZ.UTF-8; then
    echo "SKIPPED: the Czech locale cannot be made."
    exit 77
fi
start_desktop
in_czech() { env LOCPATH="$work/locales" LC_ALL=cs_CZ.UTF-8 "$@"; }
expect "a Czech number" "$(in_czech printf %.1f 2)" 2,0

mkdir -p 'Žáci/Ученик 1'
level='Žáci/Ученик 1/Мой úkol.tmx'
titled() {
    parking_level "$level" "<properties><property name='title' value='$1'/>
        <property name='speed' value='2.5'/><property name='acceleration' value='0,25'/></properties>
        <objectgroup><object type='bay' x='200.5' y='150' width='590.25' height='100'/></objectgroup>"
}
titled 'Příliš žluťoučký'
game=$build/bin/hittest-parking

# Play in a Czech window, and then read what that wrote in plain C.
LOCPATH=$work/locales LC_ALL=cs_CZ.UTF-8 start_game parking --level "$level" --set turn-rate=3,0 --record run.toml
hold 0.8 Up
progress=$HOME/.local/share/hittest/parking/progress.toml
await "a best with a point in it" grep -E '^best = [0-9]+(\.[0-9]+)?$' "$progress"
close_game
grep -q 'Мой úkol#' "$progress" || fail "the best is not under the level's name"
expect "the replay in C" "$(LC_ALL=C "$game" --headless --replay run.toml)" "$(<parking.out)"
expect "the replay in Czech" "$(in_czech "$game" --headless --replay run.toml)" "$(<parking.out)"

# picture TITLE [WRAPPER...]: prints a checksum of the level's first picture.
picture() {
    titled "$1"
    "${@:2}" "$game" --level "$level" --screenshot title.png
    identify -format %# title.png
}
# A Cyrillic letter that is drawn like a Latin one must come out as just that. Two letters that the
# font lacked would come out alike.
expect "the picture of a Cyrillic A" "$(picture А)" "$(picture A)"
expect "the picture in Czech" "$(picture ŘЖ in_czech)" "$(picture '&#344;&#1046;' env LC_ALL=C)"
[[ $(picture Ж) != $(picture Ю) ]] || fail "two Russian letters look the same"
[[ $(picture ř) != $(picture ů) ]] || fail "two Czech letters look the same"
