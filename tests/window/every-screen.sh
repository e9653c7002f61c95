#!/usr/bin/env bash
# Gives a display to the tests that draw every screen under the sanitizers.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_server 800x600

# The menus and panels are the frame's, and the same in every game.
filter='EveryScreen.*'
[[ $2 != common ]] || filter='OnScreen.*'
[[ $2 == parking ]] || filter+=-EveryScreen.TheMenusPanelsAndTools

# The graphics driver keeps some memory to the end.
ASAN_OPTIONS=detect_leaks=0 "$build/bin/$2-tests" --gtest_filter="$filter" | tee screens.out
grep -q 'PASSED.* [1-9]' screens.out || fail "no test was run"
! grep -q SKIPPED screens.out || fail "a screen was not drawn"
