#!/usr/bin/env bash
# Losing the focus releases every key and pauses, and keys typed elsewhere do nothing.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
start_game balls
other=$window

start_game parking --level 00-classic --record played.toml
xdotool keydown Left
sleep 0.3
xdotool windowactivate --sync "$other"
xdotool keyup Left
sleep 0.5
photograph paused.ppm
hold 1 Up
photograph later.ppm
cmp -s paused.ppm later.ppm || fail "the game went on without the focus"

xdotool windowactivate --sync "$window"
sleep 0.3
xdotool key Down
sleep 0.5
close_game
keys=$(grep -oE '"[UDLR-]+ ' played.toml | tr -d '" ' | xargs)
[[ $keys =~ ^(-\ )?L\ (-\ )?D\ -$ ]] || fail "the keys that reached the game were: $keys"
