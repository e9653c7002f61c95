#!/usr/bin/env bash
# Records the sound, and finds one crash in it however long the car is held against the obstacle.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
if ! ldd "$build/bin/hittest-parking" | grep openal >/dev/null; then
    echo "SKIPPED: only SFML 2, which plays through OpenAL, can have its sound recorded."
    exit 77
fi
start_desktop
printf '[wave]\nfile=%s\n' "$work/heard.wav" >alsoft.conf
export ALSOFT_CONF=$work/alsoft.conf ALSOFT_DRIVERS=wave

# Prints how many separate sounds there are, and the seconds from the first loud moment to the last.
listen() {
    sox heard.wav -t dat - remix 1 | awk '
        !/^;/ && ($2 > 0.01 || $2 < -0.01) {
            if (sounds == 0) first = $1
            if (sounds == 0 || $1 - last > 0.15) sounds++
            last = $1
        }
        END { print sounds + 0, last - first }'
}

crash_seconds=$(sox --info -D "$root/assets/parking/sounds/crash.wav")
for classic in true false; do
    parking_level wall.tmx "<properties><property name='classic' value='$classic'/></properties>
        <objectgroup><object type='car' x='331' y='200'/></objectgroup>"
    start_game parking --level wall.tmx
    hold 3.5 Up
    close_game
    read -r sounds seconds < <(listen)
    expect "the number of sounds" "$sounds" 1
    holds "the sound is as long as one crash" "$seconds > $crash_seconds / 2 && $seconds <= $crash_seconds"
done

start_game parking --level wall.tmx
xdotool key F10
hold 1.5 Up
close_game
[[ $(listen) == "0 "* ]] || fail "F10 did not mute the crash"
