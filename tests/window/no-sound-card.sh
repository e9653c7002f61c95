#!/usr/bin/env bash
# With no sound card the game plays the same, and says little about it.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
export ALSOFT_DRIVERS=oss ALSOFT_CONF=$work/alsoft.conf
printf '[oss]\ndevice=%s\n' "$work/no-such-card" >alsoft.conf

# The engine hums all the time, so a failing sound would be tried again at every frame.
start_game race --level 01-park-circuit --record played.toml
hold 2.5 Up Left
xdotool key F10 F10
close_game
holds "there are few complaints" "$(wc -l <race.err) <= 3"
# SFML 3 takes no notice of those settings, so there it depends on the computer having no card.
if ldd "$build/bin/hittest-race" | grep openal >/dev/null || [[ ! -e /dev/snd ]]; then
    expect "the number that are ours" "$(grep -c 'sound card' race.err || true)" 1
fi
holds "the car was driven" "$(field speed race.out) > 0"
expect "the report" "$("$build/bin/hittest-race" --headless --replay played.toml)" "$(<race.out)"
