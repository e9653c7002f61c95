#!/usr/bin/env bash
# No output replaces an input, a full disk is reported, and a recording outlives any ending.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
boat=$build/bin/hittest-boat
convert -size 640x400 xc:white -fill green -draw 'circle 100,100 150,100' island.png
parking_level mine.tmx "<imagelayer name='terrain'><image source='island.png'/></imagelayer>"
echo "format = 1
    game = 'boat'
    level = 'mine.tmx'
    keys = ['R 900']" >keys.toml
echo homework | tee notes.txt >notes.png
ln -s island.png alias.png
"$boat" --level island.png --screenshot shot.png
"$boat" --level mine.tmx --screenshot shot.png # one screenshot may replace another
sha256sum ./*.{png,tmx,toml,txt} >sums

is_refused "would be lost" "$boat" --level island.png --screenshot island.png
is_refused "would be lost" "$boat" --replay keys.toml --screenshot alias.png
is_refused "would be lost" "$boat" --screenshot notes.png
is_refused "end in .png" "$boat" --screenshot mine.tmx
for file in mine.tmx island.png notes.txt; do
    is_refused "would be lost" timeout 20 "$boat" --level mine.tmx --record "$file"
done
is_refused "being played" timeout 20 "$boat" --replay keys.toml --record ./keys.toml
is_refused "cannot write" timeout 20 "$boat" --record /proc/played.toml

# A limit on the size of files fails a write as a full disk does.
on_full_disk() { (trap '' XFSZ && ulimit -f 1 && MESA_SHADER_CACHE_DISABLE=true exec "$@"); }
is_refused "cannot write" on_full_disk "$boat" --screenshot shot.png
is_refused "disk full" "$boat" --headless --replay keys.toml >/dev/full
sha256sum --check --quiet sums || fail "a file has changed"
expect "the drafts that are left" "$(find . -name '.hittest-*')" ""

is_refused "gone [31m .tmx" "$boat" --headless --level $'gone\e[31m\n.tmx'

cp "$root/assets/parking/solutions/01-first-bay.toml" win.toml
start_game boat --level mine.tmx --record win.toml
hold 0.3 Right
close_game
cmp win.toml "$root/assets/parking/solutions/01-first-bay.toml" || fail "another game's win was lost"

for ending in INT TERM HUP logout; do
    start_game boat --level mine.tmx --record "$ending.toml"
    hold 0.3 Right
    if [[ $ending == logout ]]; then
        kill "$server"
    else
        kill -s "$ending" "$pid"
    fi
    wait "$pid" || true
    grep -q '"R ' "$ending.toml" || fail "$ending has lost the recording"
done
