#!/usr/bin/env bash
# Two cars are driven with real keys, across a rewind, and the recording replays to the same report.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop

start_game race --record two.toml
xdotool key Left Left Return sleep 1.6
# The second car starts on the right of the first, and steers into it.
xdotool keydown Up keydown w sleep 0.4 keydown a sleep 0.3 keyup a
hold 0.2 BackSpace
hold 0.4 a
xdotool keyup Up keyup w
close_game

grep -q '"U/UL ' two.toml || fail "the keys of both were not recorded: $(<two.toml)"
grep -qx 'players = 2' two.toml || fail "the level menu did not choose two players"
expect "the replay's report" "$("$build/bin/hittest-race" --headless --replay two.toml)" "$(<race.out)"
[[ $("$build/bin/hittest-race" --headless --replay two.toml --players 1) != "$(<race.out)" ]] ||
    fail "the second car never bumped the first"
