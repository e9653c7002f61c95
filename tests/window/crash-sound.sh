#!/usr/bin/env bash
# Records the sound, and finds one crash in it however long the car is held against the obstacle.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
record_sound
start_desktop

crash_seconds=$(sox --info -D "$root/assets/parking/sounds/crash.wav")
parking_level wall.tmx "<properties><property name='classic' value='true'/></properties>
    <objectgroup><object type='car' x='331' y='200'/></objectgroup>"
start_game parking --level wall.tmx
hold 3.5 Up
close_game
read -r sounds seconds < <(listen)
expect "the number of sounds" "$sounds" 1
holds "the sound is as long as one crash" "$seconds > $crash_seconds / 2 && $seconds <= $crash_seconds"

start_game parking --level wall.tmx
xdotool key F10
hold 1.5 Up
close_game
[[ $(listen) == "0 "* ]] || fail "F10 did not mute the crash"

start_game parking --level wall.tmx
hold 1 Up
close_game
[[ $(listen) == "0 "* ]] || fail "the game forgot that it was muted"
