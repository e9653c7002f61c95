#!/usr/bin/env bash
# The keypad, Alt+Enter and a French layout. Keys are pressed by their places on the keyboard.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
num_lock=77 pad_1=87 pad_2=88 pad_8=80 top_4=13 quote=48

# played KEY...: prints what was recorded, apart from the waits.
played() {
    rm -f played.toml
    start_game boat --level 01-island-post --method centre --record played.toml
    xdotool key --delay 100 Left "$@"
    sleep 0.2
    close_game
    grep -oE '"([UDLR]+|method [a-z-]+)' played.toml | tr -d '"' | uniq | paste -sd , >played.out
}

played $pad_8 $pad_2 $quote
expect "the keypad" "$(<played.out)" "L,U,D"
played $num_lock $pad_1 $num_lock
expect "the keypad with Num Lock" "$(<played.out)" "L,method map-box"

start_game boat --level 01-island-post --record kept.toml
hold 0.2 Left
xdotool key alt+Return
await "full screen" grep -q 'fullscreen = true' "$HOME/.local/share/hittest/boat/progress.toml"
sleep 1
await_window boat
xdotool key alt+Return
await "a window again" grep -q 'fullscreen = false' "$HOME/.local/share/hittest/boat/progress.toml"
sleep 1
await_window boat
close_game

setxkbmap fr
played $top_4
expect "the French 4" "$(<played.out)" "L,method whole-disc"
