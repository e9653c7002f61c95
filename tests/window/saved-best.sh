#!/usr/bin/env bash
# A win with real keys is saved, full screen is remembered, and a damaged file is left alone.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
progress=$HOME/.local/share/hittest/parking/progress.toml
parking_level mine.tmx "<objectgroup><object type='bay' x='200' y='150' width='590' height='100'/></objectgroup>"

start_game parking --level mine.tmx
hold 0.8 Up
await "the best to be saved" grep '^best = ' "$progress"
xdotool key F11
await "full screen to be saved" grep '^fullscreen = true' "$progress"
await_window parking
close_game

start_game parking
photograph menu.ppm
expect "the size of the next window" "$(identify -format %wx%h menu.ppm)" 1920x1200
close_game
expect "what went wrong" "$(complaints parking.err)" ""

echo 'best = oops' >>"$progress"
cp "$progress" damaged.toml
start_game parking --level mine.tmx
xdotool key F10
hold 0.5 Up
close_game
cmp "${progress%.toml}-damaged-1.toml" damaged.toml || fail "the damaged file was changed"
expect "the number of complaints" "$(grep -c 'progress.toml, line' parking.err)" 1
grep -q 'mute = true' "$progress" || fail "saving did not go on"
