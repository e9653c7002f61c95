#!/usr/bin/env bash
# Records the race car as it gathers speed, and hears its engine's pitch rise.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
record_sound
start_desktop

convert -size 4000x400 xc:white road.png
echo "<map width='100' height='10' tilewidth='40' tileheight='40'>
    <imagelayer name='terrain'><image source='road.png'/></imagelayer>
    <objectgroup><object type='start' x='50' y='200' rotation='90'/></objectgroup></map>" >straight.tmx
echo 'format = 1
game = "race"
level = "straight.tmx"
keys = ["- 60", "set acceleration 0.03", "U 400"]' >away.toml

start_game race --replay away.toml
sleep 5
close_game

# pitch_at SECONDS: counted from the first sound.
pitch_at() { measure Rough silence 1 0.01 0.5% trim "$1" 0.4; }
idle=$(pitch_at 0.3) middle=$(pitch_at 2) fast=$(pitch_at 4)
holds "the pitch rises" "$middle > 1.3 * $idle && $fast > 1.1 * $middle"
holds "nothing clips" "$(measure Maximum) < 0.99 && $(measure Minimum) > -0.99"
