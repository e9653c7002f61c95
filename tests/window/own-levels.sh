#!/usr/bin/env bash
# With real keys: copy a level, edit it, reload it, and find it and a picture in the menu.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
levels=$HOME/.local/share/hittest/boat/levels

start_game boat --level 01-island-post
xdotool key Escape Up Up Return Up Up Return
await "the copy" grep -F "Copied to $levels/my-island-post.tmx" boat.err
convert -size 1280x720 xc:white -fill red -draw 'rectangle 0,0 1279,99' \
    "$levels/my-island-post-files/01-island-post.png"
shows_red() {
    photograph red.ppm
    convert red.ppm -crop 1x1+20+80 -format %c histogram:info: | grep '#FF0000'
}
xdotool key Return F5
await "the new terrain" shows_red
close_game

# The menu starts on the second row. Four rows up, past Quit and Help, is the last level.
start_game boat --record run.toml
convert -size 640x360 xc:white "$levels/zebra.png"
xdotool key F5 Up Up Up Up Up Return
hold 0.3 Right
close_game
expect "the last level in the menu" "$(field level boat.out)" '"zebra"'
holds "the boat sails from the middle" "$(field x boat.out) > 320"

# A painted loop is first taken as the road, and one real key swaps that for good.
convert -size 640x400 xc:white -fill none -stroke gray -strokewidth 60 -draw 'ellipse 320,200 240,130 0,360' loop.png
start_game race --level loop.png
xdotool key minus
await "the swap to be saved" test -s loop.png.reading.toml
close_game
"$build/bin/hittest-race" --headless --level loop.png >/dev/null 2>loop.err
grep -q 'paint is taken as grass' loop.err || fail "the swap did not last"
