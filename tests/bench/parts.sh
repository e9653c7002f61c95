# shellcheck shell=bash
# The parts of scripts/bench. They run on a private desktop, with software OpenGL.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "${BASH_SOURCE[0]}")/../window/desktop.sh"
shopt -s inherit_errexit
start_desktop
export LIBGL_ALWAYS_SOFTWARE=1
games=(asteroids parking boat stones balls walker race)

# calculate NAME FORMAT EXPRESSION
calculate() { awk "BEGIN { printf \"$1 = $2\n\", $3 }"; }

# worst NAME FORMAT SORT-OPTION: reads lines of "number what", and prints the first and what it was.
worst() {
    local number what
    read -r number what <<<"$(sort "$3")"
    calculate "$1" "$2  # $what" "$number"
}

# seconds COMMAND...
seconds() {
    local before=$EPOCHREALTIME
    "$@" >/dev/null
    awk "BEGIN { print $EPOCHREALTIME - $before }"
}

# each_level FUNCTION [MORE-ARGUMENTS]: prints its answer for each game and level, followed by their names.
each_level() {
    local game file answer
    for game in "${games[@]}"; do
        for file in "$root/assets/$game"/levels/*.tmx; do
            answer=$("$1" "$game" "$(basename "$file" .tmx)" "${@:2}")
            [[ -z $answer ]] || echo "$answer $game $(basename "$file" .tmx)"
        done
    done
}

# Debian's Chipmunk announces itself on standard output.
measure_physics() { "$build/bin/bench-physics" | grep ' = '; }

measure_module() {
    "$build/bin/bench-pairs" | sort
    "$build/bin/bench-module"
}

frames_of() { [[ $2 == 99-crowd ]] || "$build/bin/bench-$1" "$3" "$2" "$work"; }

rival_frames_of() { [[ $1 != race || $2 == 00-* ]] || frames_of "$@" rival-frames; }

crowd_frames() { echo "$("$build/bin/bench-balls" crowd-frames 99-crowd "$work") balls 99-crowd"; }

# slowest NAME COMMAND...: the command prints lines of "ratio, our rate, the bare rate, game, level".
# It is run three times, and the level with the highest middle ratio is reported.
slowest() {
    local ratio ours bare level
    read -r ratio ours bare level <<<"$(for _ in 1 2 3; do "${@:2}"; done | sort -rn | awk '++seen[$4, $5] == 2')"
    calculate "$1" "%.2f  # $level: %.0f frames a second against %.0f" "$ratio, $ours, $bare"
}

measure_frames() {
    slowest frame_vs_one_picture each_level frames_of frames
    slowest rivals_frame_vs_one_picture each_level rival_frames_of
    slowest crowd_frame_vs_one_picture crowd_frames
    slowest xray_frame_vs_one_picture each_level frames_of xray-frames
}

board_frames() {
    local game method
    for game in "${games[@]}"; do
        for method in $("$build/bin/hittest-$game" --list | sed -n 's/^methods = //p' | tr -d '[]",'); do
            echo "$("$build/bin/bench-$game" board-frames "$method" "$work") $game $method"
        done
    done
}

measure_board() { slowest board_frame_vs_one_picture board_frames; }

# The programs take turns, and each counts its best of nine starts.
measure_start() {
    local program bare slowest
    for _ in $(seq 9); do
        for program in "$build/bin/bare-window" "${games[@]/#/$build/bin/hittest-}"; do
            seconds env LD_PRELOAD="$build/tests/bench/libfirst-frame.so" "$program" >>"${program##*/}.times"
        done
    done
    bare=$(sort -n bare-window.times | sed -n 1p)
    slowest=$(for game in "${games[@]}"; do sort -n "hittest-$game.times" | sed -n 1p; done | sort -n | tail -n 1)
    calculate bare_start_ms %.0f "1000 * $bare"
    calculate slowest_start_ms %.0f "1000 * $slowest"
    calculate start_vs_bare_window %.2f "$slowest / $bare"
}

peak_mb() {
    /usr/bin/time -f %M -o peak "$@"
    echo $(($(<peak) / 1024))
}

extra_memory_of() { echo $(($(peak_mb "$build/bin/bench-$1" fill-memory "$2" "$work") - bare_mb)); }

measure_memory() {
    bare_mb=$(peak_mb "$build/bin/bare-window")
    echo "bare_window_mb = $bare_mb"
    each_level extra_memory_of | worst extra_memory_mb %d -rn
}

# Each thread's schedstat begins with the nanoseconds for which it has run.
busy_seconds() { awk '{ total += $1 } END { printf "%.6f", total / 1e9 }' "/proc/$1"/task/*/schedstat; }

# busy_percent PID WHAT: of one core, over eight seconds.
busy_percent() {
    sleep 0.5
    local before
    before=$(busy_seconds "$1")
    sleep 8
    awk "BEGIN { print 100 * ($(busy_seconds "$1") - $before) / 8, \"$2\" }"
}

# unfocused_percent WHAT: the same, while another window has the focus.
unfocused_percent() {
    local game_pid=$pid game_window=$window
    start_game asteroids --level 01-first-orbit
    xdotool key Escape
    busy_percent "$game_pid" "$1"
    close_game
    pid=$game_pid window=$game_window
}

measure_paused() {
    {
        start_game race --level 06-night-streets --xray
        xdotool key Escape
        busy_percent "$pid" "race, in the Esc menu"
        xdotool key Escape
        unfocused_percent "race, unfocused"
        close_game
        start_game balls --level 99-crowd --xray
        xdotool key --delay 100 Up Up Up Up Up Up F6
        busy_percent "$pid" "10,000 balls, frozen"
        close_game
        start_game boat
        unfocused_percent "the level menu, unfocused"
        close_game
    } >percentages
    worst paused_cpu_percent %.1f -rn <percentages
}

growth_of() { [[ $2 == 99-crowd ]] || "$build/bin/bench-$1" growth "$2" "$work"; }

measure_levels() { each_level growth_of | worst level_cost_for_ten_times %.1f -rn; }

# This builds a copy, so that your own files are not touched.
# edit_and_play GAME FILE: from a change to the file until the game's first frame.
edit_and_play() {
    touch "$2"
    cmake --build --preset default --parallel 2 --target "hittest-$1"
    LD_PRELOAD="$build/tests/bench/libfirst-frame.so" "build/bin/hittest-$1"
}

measure_build() {
    local game file
    mkdir copy
    cp -r "$root"/{CMakeLists.txt,CMakePresets.json,LICENSE,assets,cmake,common,course,docs,frame,games,scripts,tests} copy
    cd copy || exit
    local example=(env LD_PRELOAD="$build/tests/bench/libfirst-frame.so" scripts/example stones)
    calculate example_from_nothing_seconds %.1f "$(seconds "${example[@]}" 2>/dev/null)"
    touch games/stones/example/main.cpp
    calculate example_after_an_edit_seconds %.1f "$(seconds "${example[@]}" 2>/dev/null)"
    rm -r build
    calculate clean_build_seconds %.0f "$(seconds configure default) + $(seconds cmake --build --preset default --parallel 2)"
    for game in "${games[@]}"; do
        for file in "games/$game"/*.cpp; do
            [[ $file == *_test.cpp ]] || echo "$(seconds edit_and_play "$game" "$file") $file"
        done
    done | worst edit_to_screen_seconds %.1f -rn
    for game in "${games[@]}"; do
        echo "$(seconds edit_and_play "$game" "games/$game/rules.hpp") $game"
    done | worst edit_of_rules_hpp_to_screen_seconds %.1f -rn
    cd "$work" || exit
}
