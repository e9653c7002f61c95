#!/usr/bin/env bash
# A thousand crashes in quick succession do not clip, and the next one still plays.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
record_sound
start_desktop

parking_level wall.tmx "<properties><property name='classic' value='true'/><property name='pace' value='240'/>
    </properties><objectgroup><object type='car' x='331' y='200'/></objectgroup>"
{
    echo 'format = 1'
    echo 'game = "parking"'
    echo 'level = "wall.tmx"'
    echo 'keys = ["U 20",'
    for _ in $(seq 999); do echo '"D 1", "U 2",'; done
    echo '"- 360", "D 1", "U 2"]'
} >crashes.toml

heard_the_last() { [[ $(listen) == "2 "* ]]; }
start_game parking --replay crashes.toml
sleep 13
await "a sound after the thousandth" heard_the_last
close_game
expect "the number of crashes" "$(field hits parking.out)" 1001
holds "nothing clips" "$(measure Maximum) < 0.99 && $(measure Minimum) > -0.99"

start_game parking --replay crashes.toml
sleep 0.5
close_game # in the middle of them
