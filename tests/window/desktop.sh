# shellcheck shell=bash
# What the tests in this folder share: a private desktop, and a game in a window on it.
# Each test is given the build folder as its first argument.
set -euo pipefail

build=$1
# shellcheck disable=SC2034 # the tests use it
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
chmod 755 "$work"
cd "$work"
export HOME=$work/home ALSOFT_DRIVERS=null LC_ALL=C.UTF-8
unset XDG_DATA_HOME XDG_CONFIG_HOME DISPLAY XAUTHORITY
mkdir "$HOME"

started=()
clean_up() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    chmod -R u+w "$work"
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*"
    tail -n 20 "$work"/*.err 2>/dev/null || true
    exit 1
}

# expect WHAT ACTUAL EXPECTED
expect() { [[ $2 == "$3" ]] || fail "$1 is [$2], not [$3]"; }

# holds WHAT AWK-CONDITION
holds() { awk "BEGIN { exit !($2) }" || fail "$1: $2 is false"; }

# await WHAT COMMAND...: waits for the command to succeed.
await() {
    local end=$((SECONDS + 40))
    while ((SECONDS < end)); do
        "${@:2}" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "gave up waiting for $1"
}

# start_server SIZE [OPTIONS]: an X server with no window manager. Sets $server.
start_server() {
    rm -f display openbox-ready
    Xvfb -displayfd 3 -screen 0 "${1}x24" -nolisten tcp -noreset "${@:2}" 3>display 2>xvfb.log &
    server=$!
    started+=("$server")
    await "the X server" test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

start_desktop() {
    start_server "${desktop_size:-1920x1200}"
    openbox --startup "touch $work/openbox-ready" >openbox.log 2>&1 &
    started+=($!)
    await "the window manager" test -e openbox-ready
}

find_window() {
    window=$(wmctrl -lx | awk -v class="hittest-$1" '$3 ~ "\\." class "(\\.exe)?$" { print $1 }')
    [[ -n $window ]] && (($(xdotool getactivewindow) == window))
}

photograph() { timeout 10 import -silent -window "$window" -depth 8 "$1"; }

has_drawn() { photograph "$work/drawn.ppm" && (($(identify -format %k "$work/drawn.ppm") > 20)); }

# await_window GAME: sets $window, once the game has the focus and has drawn something.
await_window() {
    await "the window of $1" find_window "$1"
    await "the first picture of $1" has_drawn
}

is_showing() { window=$(xdotool getactivewindow) && [[ $(xdotool getwindowname "$window") == "${1^}: "* ]]; }

# await_example GAME: the same for its example.
await_example() {
    await "the window of the example" is_showing "$1"
    await "the first picture of the example" has_drawn
}

# start_game GAME [OPTIONS]: sets $pid and $window. Its output goes to GAME.out and GAME.err.
start_game() {
    "$build/bin/hittest-$1" "${@:2}" >"$1.out" 2>"$1.err" &
    pid=$!
    started+=("$pid")
    await_window "$1"
}

close_game() {
    wmctrl -ic "$window"
    wait "$pid" || fail "the game's exit status was $?"
}

# hold SECONDS KEY...
hold() { xdotool keydown "${@:2}" sleep "$1" keyup "${@:2}"; }

# complaints FILE: SFML 3 cannot be given a null sound card, so the lack of one does not count.
complaints() { sed '/^No sound card was found/d' "$1"; }

# field NAME FILE: a value from a report.
field() { sed -n "s/^$1 = //p" "$2"; }

# is_refused WORDS COMMAND...: it must exit with status 1, and say WORDS.
is_refused() {
    local status=0
    "${@:2}" 2>refused.err || status=$?
    expect "the exit status of ${*:2}" "$status" 1
    grep -qF -- "$1" refused.err || fail "no [$1] in the message of ${*:2}"
}

first_level() { "$build/bin/hittest-$1" --list | cut -d '"' -f 2 | sed -n 1p; }

# parking_level FILE MAP-CONTENTS: a level of 800 by 400, with the start at (200, 200) facing right.
parking_level() {
    echo "<map width='20' height='10' tilewidth='40' tileheight='40'>$2
        <objectgroup><object type='start' x='200' y='200' rotation='90'/></objectgroup></map>" >"$1"
}

# From here on, all that a game plays goes into heard.wav, with nothing to soften a sound that is too loud.
record_sound() {
    if ! ldd "$build/bin/hittest-parking" | grep openal >/dev/null; then
        echo "SKIPPED: only SFML 2, which plays through OpenAL, can have its sound recorded."
        exit 77
    fi
    printf '[general]\nsample-type=float32\noutput-limiter=false\n[wave]\nfile=%s\n' "$work/heard.wav" >alsoft.conf
    export ALSOFT_CONF=$work/alsoft.conf ALSOFT_DRIVERS=wave
}

# Prints how many separate sounds there are, and the seconds from the first loud moment to the last.
listen() {
    sox -V1 heard.wav -t dat - remix 1 rate -q 8000 | awk '
        !/^;/ && ($2 > 0.01 || $2 < -0.01) {
            if (sounds == 0) first = $1
            if (sounds == 0 || $1 - last > 0.15) sounds++
            last = $1
        }
        END { print sounds + 0, last - first }'
}

# measure NAME [SOX-EFFECTS...]: one of the figures that SoX's stat gives for the recording.
measure() { sox -V1 heard.wav -n remix 1 "${@:2}" stat 2>&1 | sed -n "s/^$1 *[a-z]*: *//p" | head -n 1; }

# block MARKER PAGE: the code that comes after <!-- MARKER --> in a page of the manual.
block() { sed -n "/^<!-- $1 -->/,/^\`\`\`\$/p" "$2" | sed '1,2d; $d'; }

# check_own_program FILE: what tests/course/own-program/main.cpp was built into, started from elsewhere.
check_own_program() {
    expect "what $1 finds" "$(cd / && "$1" 2>"$work/own.err")" "0.5 20 0 written"
    expect "its sentences about a misspelt sound" "$(grep -c 'sounds/crahs.wav: this is missing' "$work/own.err")" 1
}
