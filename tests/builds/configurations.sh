#!/usr/bin/env bash
# As an IDE builds, with CMake alone: several configurations in one folder, and checked iterators.
# Usage: configurations.sh FOLDER-TO-WORK-IN FILE-FOR-THE-REPORTS
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
mkdir -p "$build"
cp -Rp "$root"/{CMakeLists.txt,LICENSE,assets,cmake,common,course,docs,frame,games,tests} "$build"
cd "$build"
cmake -B build -G "Ninja Multi-Config" -DCMAKE_CXX_FLAGS_DEBUG=-D_GLIBCXX_DEBUG -DCMAKE_CXX_FLAGS_RELEASE= \
    -DHITTEST_WARNINGS_AS_ERRORS=ON
make_it() { cmake --build build --config Debug "$@"; }
make_it
tests/builds/reports.sh build/bin/Debug >"$2"

cp "$root"/games/asteroids/exercises/2-*.cpp games/asteroids/exercises
! make_it --target check-asteroids-2 >"$work/starter.err" || fail "the starter passes"
grep '^FAIL .*a wrong answer' "$work/starter.err" || fail "the starter has no verdict"
cp docs/answers/asteroids/2-*.cpp games/asteroids/exercises
make_it --target check-asteroids-2 | grep '^PASS ' || fail "the model answer does not pass"
sed -i 's/return std::sqrt.*/return overlaps(a, b);/' games/asteroids/exercises/2-*.cpp
make_it --target answer-asteroids-2
! make_it --target check-asteroids-2 >"$work/borrows.err" || fail "our own function passes"
grep 'our own function for this job' "$work/borrows.err" || fail "there is no word of why"
printf '\xff\xfe' | tee games/asteroids/exercises/2-*.cpp >/dev/null
! make_it --target check-asteroids-2 >"$work/wide.err" || fail "a file in UTF-16 passes"
grep 'saved as UTF-16' "$work/wide.err" || fail "there is no word of UTF-16"

# SFML's own binary has no checked containers, so a window needs the other configuration.
cmake --build build --config Release --target example-boat hittest-boat
cd "$work"
start_desktop
for program in example-boat hittest-boat; do
    (cd / && exec "$build/build/bin/Release/$program") &
    pid=$!
    started+=("$pid")
    if [[ $program == example-* ]]; then await_example boat; else await_window boat; fi
    close_game
done
