#!/usr/bin/env bash
# A level's pictures are painted on its ground in order, pixel for pixel, and cut off at its edges.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop

convert -size 1x1 'xc:rgb(200,0,0)' xc:none +append PNG32:pair.png
convert -size 1x1 'xc:rgb(0,100,0)' PNG32:green.png
layer() { echo "<imagelayer offsetx='$1' offsety='$2' ${4:-}><image source='$3.png'/></imagelayer>"; }
echo "<map width='32' height='18' tilewidth='40' tileheight='40' backgroundcolor='#0000c8'>
    $(layer 0 300 pair) $(layer 2 300 pair "opacity='0.5'") $(layer 4.3 300 pair) $(layer 6 300 pair)
    $(layer 6 300 green) $(layer -1 301 pair) $(layer 1279 719 pair) $(layer 1400 0 pair)
    <objectgroup><object type='start' x='600' y='400'/></objectgroup></map>" >layers.tmx
"$build/bin/hittest-parking" --level layers.tmx --screenshot shot.png

# expect_pixel X Y RED GREEN BLUE
expect_pixel() {
    local red green blue
    read -r red green blue < <(convert shot.png -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tu1)
    holds "the colour at $1, $2" "($red - $3)^2 + ($green - $4)^2 + ($blue - $5)^2 <= 8"
}
expect_pixel 0 300 200 0 0
expect_pixel 1 300 0 0 200
expect_pixel 2 300 100 0 100
expect_pixel 4 300 200 0 0
expect_pixel 6 300 0 100 0
expect_pixel 0 301 0 0 200
expect_pixel 1279 719 200 0 0
