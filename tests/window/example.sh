#!/usr/bin/env bash
# An example or a project starts from any folder, takes real arrow keys in a real window, and ends when closed.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
game=$2
start_desktop

"$root/scripts/example" "$game" >example.err 2>&1 &
pid=$!
started+=("$pid")
await_example "$game"

# How much of the picture changes in a moment, with these keys held.
movement() {
    photograph before.ppm
    hold 0.6 "$@"
    photograph after.ppm
    compare -metric AE before.ppm after.ppm null: 2>&1 | cut -d " " -f 1 || true
}
if [[ $game == balls ]]; then
    # It moves by itself, from a random start, so only example_test.cpp can tell what the arrows do.
    holds "the ball moves" "$(movement Left Up) > 100"
elif [[ $game == sprites ]]; then
    holds "the wrecks turn" "$(movement Up) > 100"
elif [[ $game == breakout ]]; then
    expect "the pixels that change with no key" "$(movement Shift_L)" 0
    holds "the paddle moves with Left" "$(movement Left) > 100"
    holds "Space serves" "$(movement space) > 100"
elif [[ $game == platformer ]]; then
    expect "the pixels that change with no key" "$(movement Shift_L)" 0
    holds "the robot runs with Right" "$(movement Right) > 100"
else
    sleep 1 # the walker sinks to the floor
    expect "the pixels that change with no arrow" "$(movement Shift_L)" 0
    holds "the player moves with Up" "$(movement Up) > 100"
fi
close_game
