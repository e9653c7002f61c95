#!/usr/bin/env bash
# The mouse alone works the menus, the sliders, the board and the cue, in a window of the size given.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
width=$2 height=$3
start_desktop

# The page is 1280 wide, and as high as the window's shape makes it.
middle=$((640 * height / width)) bottom=$((1280 * height / width))
open_game() {
    start_game "$@"
    xdotool windowsize "$window" "$width" "$height" sleep 0.4
}
point() { xdotool mousemove --window "$window" $(($1 * width / 1280)) $(($2 * width / 1280)) sleep 0.15; }
click() { point "$1" "$2" && xdotool click "${3:-1}" sleep 0.25; }
drag() { point "$1" "$2" && xdotool mousedown 1 && point "$3" "$4" && xdotool mouseup 1 sleep 0.1; }

# shows COLOUR X Y WIDTH HEIGHT: is that colour in that part of the page?
shows() {
    photograph now.ppm
    convert now.ppm -sample 1280 -crop "$4x$5+$2+$3" -format %c histogram:info: | grep "$1"
}
lacks() { ! shows "$@"; }
yellow=FFCB3D

# From the level menu to the second level, its Esc menu, the volume, and a knob.
open_game parking --record knobs.toml
row=$((middle - 180))
point 300 $row
await "the row under the pointer to light up" shows $yellow 340 $row 4 4
xdotool click 5 sleep 0.2
await "the wheel to move on from it" lacks $yellow 340 $row 4 4
click 300 $row
click 1110 $((bottom - 26))
drag 810 $((middle + 34)) 720 $((middle + 34))
await "the volume to be saved" grep -x 'volume = 50' "$HOME/.local/share/hittest/parking/progress.toml"
click 600 $((middle + 184))
click 400 $((middle + 59))
drag 900 190 1270 190
click 1140 508
xdotool key Up sleep 0.2
close_game
expect "the level that was clicked" "$(field level parking.out)" '"01-first-bay"'
grep -q '"set speed 12"' knobs.toml || fail "the slider did not reach its end"

# The cars start with only their upright boxes touching.
sheet_x=424 sheet_y=294 verdict=594
((bottom == 720)) || sheet_x=399 sheet_y=414 verdict=819
open_game parking --board
await "a verdict of touching" shows $yellow 600 $((verdict - 10)) 4 14
drag $((sheet_x - 85)) $((sheet_y - 75)) $((sheet_x - 230)) $((sheet_y - 75))
await "a verdict of apart" lacks $yellow 600 $((verdict - 10)) 4 14
close_game

# A shot at a place in the level, by clicks alone.
open_game balls --level 01-bank-shot --record shot.toml
point 500 200
click 640 $middle 3
click 640 $middle
sleep 0.6
close_game
grep -q '"U 1 at 640 360"' shot.toml || fail "the shot was not at the middle of the table: $(<shot.toml)"
grep -q '"D 1 at' shot.toml || fail "the right button did not change the power"
holds "the ball is rolling" "$(field speed balls.out) > 0"
expect "the replay's report" "$("$build/bin/hittest-balls" --headless --replay shot.toml)" "$(<balls.out)"
