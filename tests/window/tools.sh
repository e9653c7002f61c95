#!/usr/bin/env bash
# Every teaching tool draws in a real window, and what was seen across them all replays without one.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
game=$2
start_desktop

differs() { photograph now.ppm && ! cmp -s before.ppm now.ppm; }

# changes_the_picture KEY: in a game that is standing still.
changes_the_picture() {
    sleep 0.2
    photograph before.ppm
    xdotool key "$1"
    await "$1 to change the picture" differs
}

start_game "$game" --level "$(first_level "$game")" --record played.toml
xdotool key 1
hold 1 Up Right
hold 0.3 BackSpace
xdotool key F6
f4=70 # its key code: given the name, xdotool holds Alt on some X servers, and that closes the window
for key in F2 Tab F7 1 F9 F2 F3 Right F3 "$f4"; do
    changes_the_picture "$key"
done
xdotool key Return F8 F6
hold 0.5 Up
close_game

expect "what went wrong" "$(complaints "$game.err")" ""
grep -q '"set ' played.toml || fail "the change of knob was not recorded"
expect "the replay's report" "$("$build/bin/hittest-$game" --headless --replay played.toml)" "$(<"$game.out")"
