#!/usr/bin/env bash
# Pictures as cameras and erasers leave them, and links as Tiled follows them.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# start_in GAME LEVEL: prints where the player starts. Warnings go to level.err.
start_in() { "$build/bin/hittest-$1" --headless --level "$2" 2>level.err | sed -n 's/^[xy] = //p' | xargs; }

convert -size 640x400 xc:black +antialias -fill white -draw 'rectangle 96,64 255,223' lake.png
upright=$(start_in boat lake.png)
expect "the start" "$upright" "176.0 144.0"

# Each is stored the other way from how its EXIF number says to show it.
way=1
for stored in -flop '-rotate 180' -flip -transpose '-rotate 270' -transverse '-rotate 90'; do
    way=$((way + 1))
    # shellcheck disable=SC2086 # some are two words
    convert lake.png $stored -type TrueColor -quality 90 plain.jpg
    printf '%b' '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0' "\\x0$way" '\0\0\0\0\0\0' >turned.jpg
    tail -c +3 plain.jpg >>turned.jpg
    expect "the start in orientation $way" "$(start_in boat turned.jpg)" "$upright"
done
{ printf '%b' '\xff\xd8\xff\xec\0\x07Ducky\xff\xfe\0\x04hi' && tail -c +3 turned.jpg; } >later.jpg
expect "the start when other parts come before the EXIF" "$(start_in boat later.jpg)" "$upright"

convert lake.png -fill red -draw 'rectangle 500,300 539,339' -transparent red PNG32:erased.png
expect "the start with an erased patch" "$(start_in boat erased.png)" "$upright"
convert -size 640x400 xc:none +antialias -fill white -draw 'rectangle 0,0 439,399' PNG32:ice.png
expect "the start beside white ice" "$(start_in boat ice.png)" "540.0 200.0"

loop() { convert -size 640x400 xc:white -fill none -stroke gray -strokewidth "$1" -draw 'ellipse 320,200 240,130 0,360' loop.png; }
loop 60
read -r x y <<<"$(start_in race loop.png)"
holds "the car starts on a painted loop" "(($x - 320) / 240)^2 + (($y - 200) / 130)^2 > 0.7"
expect "the paint under the car" "$(convert loop.png -format "%[fx:p{$x,$y}.r<0.9]" info:)" 1
grep -q 'the paint is taken as road.*minus key' level.err || fail "there is no word of the guess"
convert loop.png -fill black -draw 'point 0,390' speck.png
start_in race speck.png >/dev/null
grep -q 'the paint is taken as grass.*minus key' level.err || fail "there is no word of the other guess"
start_in race lake.png >/dev/null
expect "the warnings for a page that is painted to its edges" "$(<level.err)" ""
loop 4
read -r x y <<<"$(start_in race loop.png)"
holds "a thin loop is a fence" "(($x - 320) / 240)^2 + (($y - 200) / 130)^2 < 0.1"
expect "the warnings for a drawing" "$(<level.err)" ""

convert -size 640x400 gradient:'#fafafa-#b8b8b8' -stroke '#555' -draw 'line 0,0 639,399' pencil.jpg
start_in boat pencil.jpg >/dev/null
grep -q 'paper is grey' level.err || fail "there is no word of the grey paper"
convert -size 640x400 xc:white -draw "$(for x in $(seq 40 80 600); do echo "circle $x,60 $x,85 circle $x,340 $x,365"; done)" -blur 0x4 soft.png
start_in boat soft.png >/dev/null
expect "the warnings for soft edges on white paper" "$(<level.err)" ""

for kind in bmp gif jpg png; do
    convert lake.png -type TrueColor -compress None "whole.$kind"
    head -c $(($(wc -c <"whole.$kind") * 2 / 3)) "whole.$kind" >"short.$kind"
    is_refused "cut short" "$build/bin/hittest-boat" --headless --level "short.$kind"
done

parking_level inside.tmx "<imagelayer name='terrain'><image format='png'><data encoding='base64'>$(base64 lake.png)</data></image></imagelayer>"
is_refused "embedded" "$build/bin/hittest-boat" --headless --level inside.tmx

mkdir -p far/away
ln -s far/away maps
parking_level maps/linked.tmx "<imagelayer name='terrain'><image source='../lake.png'/></imagelayer>"
expect "the start of a map in a linked folder" "$(start_in boat maps/linked.tmx)" "200.0 200.0"
