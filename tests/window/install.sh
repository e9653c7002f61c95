#!/usr/bin/env bash
# An installed copy starts from its desktop entry, and from anywhere that it is moved to.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"
start_desktop
export HOME="$work/Žáci/Ученик \$1"
data=$HOME/.local/share
mkdir -p "$data/hittest/parking/levels"
echo mine >"$data/hittest/parking/levels/01-first-bay.tmx"

is_closed() { ! wmctrl -l | grep "$window"; }

"$root/scripts/install" >install.log 2>install.err || fail "scripts/install failed"
for folder in "$root"/games/*/; do
    game=$(basename "$folder")
    entry=$data/applications/hittest-$game.desktop
    expect "what desktop-file-validate says" "$(desktop-file-validate "$entry")" ""
    [[ -f $data/icons/hicolor/256x256/apps/$(sed -n 's/^Icon=//p' "$entry").png ]] || fail "no icon for $game"
    gio launch "$entry" 2>>launch.err
    await_window "$game"
    class=$(sed -n 's/^StartupWMClass=//p' "$entry")
    expect "the window's class" "$(wmctrl -lx | awk '{ print $3 }')" "$class.$class"
    wmctrl -ic "$window"
    await "$game to close" is_closed
done

"$root/scripts/install" --uninstall >>install.log
expect "what is left" "$(find "$HOME/.local" -type f)" "$data/hittest/parking/levels/01-first-bay.tmx"
expect "the user's level" "$(<"$data/hittest/parking/levels/01-first-bay.tmx")" mine

cmake --install "$build" --prefix first-place >>install.log
expect "what desktop-file-validate says" "$(desktop-file-validate first-place/share/applications/*)" ""
expect "links back to the sources" "$(find first-place -type l)" ""
mv first-place "$HOME/moved"
chmod -R a=rX "$HOME/moved"
ln -s "$HOME/moved/bin/hittest-boat" link
mkdir -m 777 pictures
as_user=()
((EUID != 0)) || as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups) # root can write anywhere
(cd / && "${as_user[@]}" "$work/link" --level 00-classic --screenshot "$work/pictures/Žáci.png") 2>moved.err ||
    fail "the moved copy did not start"
holds "the picture shows a level" "$(identify -format %k pictures/Žáci.png) > 200"
