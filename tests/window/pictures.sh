#!/usr/bin/env bash
# A drawing is the same level in each of the formats that paint programs save.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# A lake whose edges fall between a JPEG's blocks, so that it survives that format unblurred.
convert -size 640x400 xc:black +antialias -fill white -draw 'rectangle 96,64 495,303' lake.ppm
convert lake.ppm -transparent white clear.png
convert lake.ppm -transparent white clear.gif
convert lake.ppm PNG24:colour.png
convert lake.ppm PNG32:opaque.png
convert lake.ppm PNG8:palette.png
convert lake.ppm PNG48:deep.png
convert lake.ppm -monochrome mono.png
convert lake.ppm -interlace PNG PNG24:interlaced.png
convert lake.ppm plain.gif
convert lake.ppm -type TrueColor BMP3:CAPITALS.BMP
convert lake.ppm -type TrueColorAlpha alpha.bmp
convert lake.ppm -fill red -draw 'rectangle 0,0 9,9' -type Palette -compress None BMP3:palette.bmp
convert lake.ppm -type TrueColor -quality 75 plain.jpg
convert lake.ppm -interlace JPEG progressive.jpeg
cp plain.jpg misnamed.png

for game in boat walker race; do
    echo "format = 1
        game = '$game'
        keys = ['UR 200', 'L 100', 'UL 200']" >keys.toml
    run() { "$build/bin/hittest-$game" --headless --replay keys.toml --level "$1" | grep -v '^level'; }
    plain=$(run clear.png)
    [[ $plain == *'"playing"'* ]] || fail "$game does not play on: $plain"
    for picture in *.png *.gif *.bmp *.BMP *.jpg *.jpeg; do
        expect "the run of $game on $picture" "$(run "$picture")" "$plain"
    done
done

# Here the floor's edge crosses the blocks, and leaves specks above it for the walker to stand on.
convert -size 640x400 xc:white -fill black -draw 'rectangle 0,340 639,399' \
    -draw "$(for x in $(seq 5 23 630); do echo "rectangle $x,339 $((x + 6)),340"; done)" floor.png
convert floor.png -type TrueColor -quality 60 floor.jpg
echo "format = 1
    game = 'walker'
    keys = ['- 60', 'R 200', 'L 90']" >keys.toml
game=walker
expect "the run along a JPEG floor" "$(run floor.jpg)" "$(run floor.png)"

convert lake.ppm lake.tiff
! "$build/bin/hittest-boat" --headless --level lake.tiff 2>tiff.err || fail "a TIFF was played"
grep -q 'lake.tiff: .*save it again as a PNG' tiff.err || fail "the TIFF's error gives no fix"
