#!/usr/bin/env bash
# The .deb, in a new chroot with no source tree, starts every game from its desktop entry for an
# ordinary user. The desktop runs outside, so that its packages cannot hide a missing dependency.
# Usage: deb.sh FOLDER-WITH-THE-DEB SUITE FILE-FOR-THE-REPORTS
deb=$(realpath "$1"/*.deb)
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
source "$root/scripts/packages.sh"
source "$root/scripts/chroot.sh"
need xvfb openbox xdotool wmctrl imagemagick desktop-file-utils
start_desktop

installed=$roots/deb
as_root rm -rf "$installed"
make_root deb "$2"
release=$(sed -n 's/^VERSION_ID="\(.*\)"/\1/p' "$installed/etc/os-release")
[[ $deb == *"+debian${release}_"* ]] || fail "$deb does not have Debian $release in its name"
as_root cp "$deb" "$installed/tmp/hittest.deb"
need_in_root deb /tmp/hittest.deb libglib2.0-bin # gio, which starts a desktop entry
in_root deb useradd --create-home pupil
as_pupil() { in_root deb runuser -u pupil -- env DISPLAY="$DISPLAY" "$@"; }

expect "what desktop-file-validate says" "$(desktop-file-validate "$installed"/usr/share/applications/hittest-*)" ""
for folder in "$root"/games/*/; do
    game=$(basename "$folder")
    [[ -f $installed/usr/share/icons/hicolor/256x256/apps/hittest-$game.png ]] || fail "no icon for $game"
    # gio returns at once, and cat waits for the game.
    as_pupil sh -c "gio launch /usr/share/applications/hittest-$game.desktop | cat" 2>"$game.err" &
    pid=$!
    await_window "$game"
    xdotool key Return F10
    await "$game to save" as_pupil grep 'mute = true' "/home/pupil/.local/share/hittest/$game/progress.toml"
    close_game
done

lessons=$(sed -n 's/^Exec=xdg-open //p' "$installed/usr/share/applications/hittest-lessons.desktop")
as_pupil test -r "$lessons" || fail "the lessons cannot be read"
bash "$root/tests/builds/links.sh" "$installed$(dirname "$lessons")/workbook" packaged

as_pupil bash -s /usr/bin /usr/share/games/hittest <"$root/tests/builds/reports.sh" >"$3"
in_root deb apt-get purge --yes hittest
expect "what is left after removing it" "$(as_root find "$installed/usr" -name '*hittest*')" ""
