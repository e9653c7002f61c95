#!/usr/bin/env bash
# No level but a classic one gives a medal for holding one set of keys. It needs no window.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
game=$2

for level in "$root/assets/$game"/levels/0[1-9]-*.tmx; do
    # Stones' bonuses could take some seconds off, and in balls a held key is one shot.
    bronze=$(sed -n 's/.*name="bronze".*value="\([0-9]*\)".*/\1/p' "$level")
    for keys in {U,}{D,}{L,}{R,}; do
        echo "format = 1
            game = '$game'
            keys = ['${keys:--} $((60 * (bronze + 15)))']" >held.toml
        "$build/bin/hittest-$game" --headless --level "$level" --replay held.toml >held.out
        [[ $(field outcome held.out) != '"won"' ]] || fail "holding [$keys] wins $level"
    done
done
