#!/usr/bin/env bash
# F12, F11, F5 with a broken level, and quitting from the Esc menu, in a real window.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
parking_level mine.tmx ""
start_game parking --level mine.tmx

shots=$HOME/.local/share/hittest/parking/screenshots
has_size() { [[ $(identify -format %wx%h "$1") == "$2" ]]; }
window_is() { find_window parking && photograph size.ppm && has_size size.ppm "$1"; }

xdotool key F12
await "a screenshot" has_size "$shots/001.png" 1280x720
xdotool key F11
await "full screen" window_is 1920x1200
xdotool key F12
await "a second screenshot" has_size "$shots/002.png" 1920x1200
xdotool key F11
await "the window to come back" window_is 1280x720

shows_error() { # by the orange of its heading
    photograph error.ppm
    convert error.ppm -crop 600x200+340+150 -format %c histogram:info: | grep FF9142
}
echo '<map' >mine.tmx
xdotool key F5
await "the error in the window" shows_error
grep -q mine.tmx parking.err || fail "the error does not name the file"

xdotool key Return Escape Up Right
wait "$pid" || fail "Quit gave exit status $?"
