#!/usr/bin/env bash
# Any shape of window keeps the proportions, and text is sharp at every size.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop

resize() {
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" "$1" "$2"
    sleep 0.5
    photograph shape.ppm
}

convert -size 800x400 xc:magenta magenta.png
parking_level mine.tmx "<imagelayer><image source='magenta.png'/></imagelayer>"
start_game parking --level mine.tmx
for shape in "1024 768 1024x512" "500 900 500x250" "1800 400 800x400"; do
    read -r width height expected <<<"$shape"
    resize "$width" "$height"
    shown=$(convert shape.ppm -fill black +opaque magenta -bordercolor black -border 1 -trim -format %wx%h info:)
    expect "the level's size in a window of $width by $height" "$shown" "$expected"
done
close_game

# A letter has a soft edge one pixel wide if it is drawn at its size, so at twice the size the edge
# is half the share of it. In a stretched letter the share would stay the same.
soft_share() {
    resize $((640 * $1)) $((360 * $1))
    convert shape.ppm -crop $((130 * $1))x$((34 * $1))+$((82 * $1))+$((40 * $1)) -colorspace gray \
        \( -clone 0 -threshold 25% \) \( -clone 0 -threshold 92% \) -delete 0 -format '%[fx:mean] ' info: |
        awk '{ print ($1 - $2) / $1 }'
}
start_game parking
holds "large text is sharp" "$(soft_share 3) < 0.7 * $(soft_share 1)"
close_game
