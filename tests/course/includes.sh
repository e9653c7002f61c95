#!/usr/bin/env bash
# The build's rule about which code may include which stops each kind of offence, and nothing else.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
cp -R "$root"/{cmake,common,frame,games} .
cmake -P cmake/Includes.cmake || fail "the project breaks its own rule"

while read -r folder header; do
    echo "#include $header" >"$folder/offence.hpp"
    ! cmake -P cmake/Includes.cmake 2>rule.err || fail "$folder may include $header"
    grep -qF "$folder/offence.hpp" rule.err || fail "the message does not name the file"
    rm "$folder/offence.hpp"
done <<'END'
common/collision <SFML/Graphics.hpp>
common/sound "../../frame/system/files.hpp"
frame/system "screen/colour.hpp"
frame/play "widgets/menu.hpp"
frame/tools <SFML/Window.hpp>
games/boat "play/attempt.hpp"
END
