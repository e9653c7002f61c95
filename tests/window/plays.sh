#!/usr/bin/env bash
# Real arrow keys move the player in a real window, and the recording replays without one.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
game=$2
program=$build/bin/hittest-$game
start_desktop

start_game "$game" --record played.toml
xdotool key Return
sleep 0.5
[[ $game != race ]] || sleep 1.2 # for the countdown
photograph before.ppm
hold 1 Up Right
photograph after.ppm
close_game

"$program" --headless --replay played.toml >replayed.out
expect "the replay's report" "$(<replayed.out)" "$(<"$game.out")"

"$program" --headless --level "$(field level played.toml | tr -d '"')" >start.out
x=$(field x start.out) y=$(field y start.out)
holds "the player moved" "($(field x replayed.out) - $x)^2 + ($(field y replayed.out) - $y)^2 > 20^2"

# The player must also have gone from where the picture had them. Balls shows a frame round its
# level, which shifts things a little.
[[ $game != balls ]] || x=330
spot=40x40+$((${x%.*} - 20))+$((${y%.*} - 20))
changed=$(convert \( before.ppm -crop "$spot" \) \( after.ppm -crop "$spot" \) -compose difference \
    -composite -threshold 15% -format '%[fx:mean]' info:)
holds "the picture changed at the start" "$changed > 0.05"
