#!/usr/bin/env bash
# Follows the ends of lessons 0 and 8: an example or a project is copied out, built, and given to a friend.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
block "own project" "$root/docs/lesson-0.md" >commands
holds "the lesson has its commands" "$(wc -l <commands) >= 4"

# All but the last, which starts the program.
(cd "$root" && bash -e <(sed '$d' "$work/commands")) >build.err 2>&1 || fail "the lesson's commands do not work"
mv ~/my-game/"$(tail -n 1 commands)" parking

# The same folder then takes other programs, by the command that is run after each change.
rebuild() { (cd ~/my-game && bash -e <(tail -n 2 "$work/commands" | head -n 1) && mv my-game "$work/$1") >build.err 2>&1; }
cp "$root/tests/course/own-program/main.cpp" ~/my-game
rebuild own || fail "a program with using namespace sf does not build"
(cd "$root" && bash -e <(block "term project" docs/lesson-8.md | grep '^cp')) || fail "lesson 8's commands do not work"
rebuild platformer || fail "the project does not build"

mkdir friend
mv ~/my-game/assets parking platformer own friend
rm -r ~/my-game
start_desktop
check_own_program "$work/friend/own"
for name in parking platformer; do
    (cd / && exec "$work/friend/$name") 2>run.err &
    pid=$!
    started+=("$pid")
    await_example "$name"
    close_game
done

rm -r friend/assets
is_refused "friend/assets/parking/levels/00-classic.png: this is missing" friend/parking
