#!/usr/bin/env bash
# Follows the end of lesson 0: an example is copied out, built with one command, and run.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
sed -n '/^<!-- own project -->/,/^```$/p' "$root/docs/lesson-0.md" | sed '1,2d; $d' >commands
holds "the lesson has its commands" "$(wc -l <commands) >= 4"

# All but the last, which starts the program.
(cd "$root" && bash -e <(sed '$d' "$work/commands")) >build.err 2>&1 || fail "the lesson's commands do not work"
start_desktop
(cd ~/my-game && exec "$(tail -n 1 "$work/commands")") 2>run.err &
pid=$!
started+=("$pid")
await_example parking
close_game
