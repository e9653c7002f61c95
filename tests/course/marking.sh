#!/usr/bin/env bash
# Marking a class: each file gets one line, whatever is wrong with the others. And an answer in a window.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
exercise=$root/scripts/exercise
model=$(echo "$root/docs/answers/asteroids/2"-*.cpp)

# answer FILE BODY
answer() {
    printf '#include "rules.hpp"\n#include <cstdio>\n#include <cstdlib>\nbool myCircles(Circle a, Circle b) { %s }\n' "$2" >"$1"
}
# shellcheck disable=SC2016 # the dollar is part of the name
odd_name='Žáci $1 "a".cpp'
answer typo.cpp 'return a.radius < b.radius'
answer no-return.cpp 'if (a.radius < b.radius) { return true; }'
answer crash.cpp 'return std::vector<bool>{a.radius < b.radius}.at(5);'
answer exits.cpp 'std::puts("right"); std::exit(0); return a.radius < b.radius;'
answer loop.cpp 'while (a.radius > 0) { std::puts("again"); } return b.radius > 0;'
answer squares.cpp 'const float r = a.radius + b.radius; return lengthSquared(a.centre - b.centre) <= r * r;'
sed s/myCircles/myCircle/ "$model" >renamed.cpp
{ printf '\xef\xbb\xbf'; sed 's/$/\r/' "$model"; } >"$odd_name"

"$exercise" asteroids 2 typo.cpp no-return.cpp crash.cpp exits.cpp loop.cpp renamed.cpp gone.cpp \
    squares.cpp "$odd_name" >marks.err && fail "the exit status was 0"
expect "the number of lines" "$(wc -l <marks.err)" 9
for line in 'FAIL typo.cpp: it does not compile. typo.cpp:4:' 'must end with a return' \
    'FAIL crash.cpp: it crashed, or ended the program. One circle' 'FAIL exits.cpp: it crashed, or ended' \
    'FAIL loop.cpp: it was still running' 'FAIL renamed.cpp: it does not compile. error: a function is missing' \
    'FAIL gone.cpp: there is no such file' 'PASS squares.cpp' "PASS $odd_name"; do
    grep -qF "$line" marks.err || fail "no line says [$line]"
done
"$exercise" asteroids 2 squares.cpp >/dev/null || fail "a right answer did not give exit status 0"

# The build's own targets take the file in exercises/, and give the script's very words.
own=games/asteroids/exercises/$(basename "$model")
! cmake --build "$build" --target check-asteroids-2 >target.err || fail "the target passes the starter"
expect "the target's verdict" "$(sed -n '/^FAIL /,/Yours/p' target.err)" \
    "$(cd "$root" && scripts/exercise asteroids 2 "$own" | sed '/Picture/d')"
expect "the method that the target plays" \
    "$("$build/bin/answer-asteroids-2" --headless --level 01-first-orbit | field method -)" '"mine"'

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
