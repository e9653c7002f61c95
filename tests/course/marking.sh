#!/usr/bin/env bash
# Marking a class: each file gets one line, whatever is wrong with the others. And an answer in a window.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
exercise=$root/scripts/exercise
model=$(echo "$root/docs/answers/asteroids/2"-*.cpp)

mkdir -p class/{A1,B2}
expected=()
while IFS='~' read -r name words code; do
    code=${code//NEXT/$'\n'}
    code=${code/MINE/bool myCircles(Circle a, Circle b)}
    printf '#include <cstdio>\n#include <cstdlib>\n#include "rules.hpp"\n%s\n' \
        "${code/RIGHT/return distance(a.centre, b.centre) < a.radius + b.radius;}" >"class/${name% }.cpp"
    expected+=("class/${name% }.cpp~${words:1:-1}")
done < <(grep -v '^#' "$root/tests/course/odd-answers.txt")

# shellcheck disable=SC2016 # the dollar is part of the name
odd_name='class/Žáci $1 "a".cpp'
{ printf '\xef\xbb\xbf'; sed 's/$/\r/' "$model"; } >"$odd_name"
{ printf '\xff\xfe'; iconv -t UTF-16LE "$model"; } >class/wide.cpp
cp "$root/docs/pictures/example.png" class/photo.png
touch class/empty.cpp class/.hidden
yes '// more' | head -c 100001 >class/long.cpp || true
sed -e '/^ *\/\//d' -e 's/$/ \r/' "$root/games/asteroids/exercises/$(basename "$model")" >class/A1/2-circles.cpp
sed 's/dx \* dx + dy \* dy/dx * dx/' "$model" >class/B2/2-circles.cpp
expected+=("$odd_name~PASS" 'wide.cpp~saved as UTF-16' 'photo.png~not plain text' 'empty.cpp~it is empty. Mark 0, not started'
    'long.cpp~over the limit' 'gone.cpp~there is no such file' 'B2/2-circles.cpp~/2/B2-2-circles.svg'
    'A1/2-circles.cpp~This is still the starter: did you save?')

"$exercise" asteroids 2 class gone.cpp >marks.err && fail "the exit status was 0"
expect "the number of lines" "$(wc -l <marks.err)" "${#expected[@]}"
for pair in "${expected[@]}"; do
    grep -F "${pair%~*}" marks.err | grep -qF "${pair#*~}" || fail "the line for ${pair%~*} has no [${pair#*~}]"
done
expect "the number of starters" "$(grep -c 'still the starter' marks.err)" 1

# A file alone gets all of its verdict: the stages, and the compiler's notes.
"$exercise" asteroids 2 class/B2/2-circles.cpp >stages.err || true
expect "the stages that pass" "$(grep -o 'Stage .*: all' stages.err)" "Stage 1, circles side by side: all"
cp class/other-distance.cpp squares.cpp
echo 'float unused() { float x; return x; }' >>squares.cpp
"$exercise" asteroids 2 squares.cpp >squares.err || fail "a right answer did not give exit status 0"
grep -q '^squares.cpp:5:.*warning: .*uninitialized' squares.err || fail "the warning was not shown"

# The build's own targets take the file in exercises/, and give the script's very words.
own=games/asteroids/exercises/$(basename "$model")
! cmake --build "$build" --target check-asteroids-2 >target.err || fail "the target passes the starter"
expect "the target's verdict" "$(sed -n '/Picture/d; /^FAIL /,/Stage 4/p' target.err)" \
    "$(cd "$root" && scripts/exercise asteroids 2 "$own" | sed '/Picture/d')"
expect "the method that the target plays" \
    "$("$build/bin/answer-asteroids-2" --headless --level 01-first-orbit | field method -)" '"mine"'

# A file that the workbook has saved takes the starter's place.
saved="$root/games/asteroids/exercises/Žák 1 - $(basename "$model")"
{ echo '// Pupil: Žák 1' && cat "$model"; } >"$saved"
verdict=$(cd "$root" && scripts/exercise asteroids 2) || true
rm "$saved"
expect "the verdict on a saved file" "$verdict" "PASS ${saved#"$root"/}"

# Each macro is ten of the one before.
{
    echo '#define M0 static_assert(sizeof(int) > 0);'
    for i in 1 2 3 4 5 6 7; do echo "#define M$i $(printf "M$((i - 1)) %.0s" {1..10})"; done
    echo M7
} >slow.cpp
HITTEST_SECONDS_TO_COMPILE=2 "$exercise" asteroids 2 slow.cpp >slow.err || true
grep -q 'took too long' slow.err || fail "the compiler was not stopped"

# Tab, F9 and F4 treat it as one more method.
"$exercise" asteroids 2 squares.cpp --play --list >list.out
expect "the methods" "$(field methods list.out)" '["centres", "circles", "mine", "swept-circles"]'
start_desktop
"$exercise" asteroids 2 squares.cpp --play --level 01-first-orbit --record played.toml >play.out 2>play.err &
pid=$!
started+=("$pid")
await_window asteroids
xdotool key F2 F9 70
sleep 0.5
xdotool key Return
hold 0.3 Down
xdotool key Tab
close_game
expect "what went wrong" "$(complaints play.err)" ""
expect "the first method" "$(field method played.toml)" '"mine"'
grep -q '"method swept-circles"' played.toml || fail "Tab did not go on to the next method"

cmake --build "$build" --target play-asteroids-3 >target.err &
pid=$!
started+=("$pid")
await_window asteroids
close_game
