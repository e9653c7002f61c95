#!/usr/bin/env bash
# A run that is spoilt says so at once, and only the medals that were won are bright.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop

# has PLACE CONDITION: is some of that part of the window of such a colour?
has() { photograph now.ppm && [[ $(convert now.ppm -crop "$1" +repage -fx "$2" -format '%[fx:mean>0.002]' info:) == *1 ]]; } # ImageMagick 7.1.1 prints a word first
corner=(60x30+1150+680 'b > 0.9 && r < 0.7')
chosen_row=(100x20+700+485 'r > 0.9 && b < 0.4')
medals=(540x44+370+404 'r > 0.8 && b < 0.4')

for limit in 0.1 100; do
    parking_level mine.tmx "<properties><property name='gold' value='$limit'/></properties>
        <objectgroup><object type='finish' x='400' y='100' width='50' height='200'/></objectgroup>"
    start_game stones --level mine.tmx
    ! has "${corner[@]}" || fail "the corner speaks before anything is wrong"
    xdotool key Tab sleep 0.2 key Up
    await "the word that there will be no best" has "${corner[@]}"
    xdotool keydown Up
    await "the result" has "${chosen_row[@]}"
    xdotool keyup Up
    expect "the medal for a limit of $limit" "$(has "${medals[@]}" && echo bright || echo faded)" \
        "$([[ $limit == 100 ]] && echo bright || echo faded)"
    close_game
done
