#!/usr/bin/env bash
# In under 1 GB of memory, what is past a limit is refused by name, and what is at one runs.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# Nothing holds the game back: its peak is measured afterwards.
capped() {
    local status=0
    /usr/bin/time --quiet -f %M -o peak "$build/bin/hittest-$1" --headless "${@:2}" || status=$?
    holds "the kilobytes taken by ${*:2}" "$(<peak) < 1048576" >&3
    return "$status"
}
exec 3>&1

# refused WORDS GAME OPTIONS...
refused() {
    local status=0
    capped "${@:2}" >/dev/null 2>refusal.err || status=$?
    expect "the exit status for ${*:2}" "$status" 1
    grep -q "$1" refusal.err || fail "the refusal of ${*:2} does not say [$1]"
}

# repeat TIMES TEXT
repeat() { awk -v times="$1" -v text="$2" 'BEGIN { while (times-- > 0) print text }'; }

# paper SIDE FILE: a white BMP of four bits a pixel. ImageMagick refuses to make pictures so large.
paper() {
    local number
    {
        printf BM
        for number in 0 0 62 40 "$1" "$1" 0x40001 0 0 0 0 2 0 0xffffff 0; do
            printf '%b' "$(printf '\\x%02x' $((number & 255)) $((number >> 8 & 255)) $((number >> 16)) 0)"
        done
    } >"$2"
    truncate -s $((62 + (($1 + 7) >> 3) * 4 * $1)) "$2"
}

truncate -s 4G huge.tmx huge.toml huge.png
refused '16 MB' parking --level huge.tmx
refused '16 MB' parking --replay huge.toml
refused '260 MB' boat --level huge.png

parking_level many.tmx "<objectgroup>$(repeat 700000 "<object name='car'/>")</objectgroup>"
refused '20000 objects' parking --level many.tmx
parking_level deep.tmx "$(repeat 900000 '<group>')$(repeat 900000 '</group>')"
refused '32 deep' parking --level deep.tmx

echo "format = 1
    game = 'parking'
    level = '00-classic'
    keys = [$(repeat 2300000 "'U 1',")]" >long.toml
refused 'four hours' parking --replay long.toml

repeat 200000 a. | tr -d '\n' >dots.toml
echo 'a = 1' >>dots.toml
refused 'too many dots' parking --replay dots.toml

for side in 8193 12000 22000; do
    paper "$side" wide.bmp
    refused '8192 pixels a side' boat --level wide.bmp
done
paper 8192 largest.bmp
capped boat --level largest.bmp >/dev/null || fail "the largest picture does not play"
parking_level gallery.tmx "$(repeat 9 "<imagelayer><image source='largest.bmp'/></imagelayer>")"
refused 'together the pictures' parking --level gallery.tmx

# This would be over 60 copies of the World, if rewind kept as many as usual.
parking_level quarry.tmx "<objectgroup>$(repeat 19999 "<object name='stone' x='700' width='9' height='9'><ellipse/></object>")</objectgroup>
    <properties><property name='pace' value='1'/></properties>"
echo "format = 1
    game = 'stones'
    level = 'quarry.tmx'
    keys = ['- 150']" >quarry.toml
capped stones --replay quarry.toml >/dev/null || fail "20,000 stones do not play"
