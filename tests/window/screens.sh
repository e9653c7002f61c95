#!/usr/bin/env bash
# The window suits the screen, and an X server that cannot show it gets a sentence.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

for pair in 1366x768:1092x614 1920x1080:1280x720 3840x2160:2304x1296; do
    desktop_size=${pair%:*} start_desktop
    start_game asteroids
    expect "the window on a screen of ${pair%:*}" "$(identify -format %wx%h drawn.ppm)" "${pair#*:}"
    close_game
done

for extension in GLX RANDR; do
    start_server 800x600 -extension "$extension"
    is_refused "no $extension" "$build/bin/hittest-asteroids"
done
