# shellcheck shell=bash
# Minimal Debian systems in folders, for building and testing away from this computer's packages.
# They are kept for next time, and can be deleted.
roots=/var/cache/hittest
# shellcheck disable=SC2034 # the other scripts use it
debian_suites=(bookworm trixie) # 12 and 13, which each get a .deb

# make_root NAME SUITE: makes it if it is not there, with this computer's way of reaching Debian.
make_root() {
    local root=$roots/$1 mirror
    [[ ! -e $root/src ]] || return 0
    need debootstrap
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    as_root rm -rf "$root"
    as_root mkdir -p "$root"
    echo "Making a Debian $2 in $root"
    as_root debootstrap --variant=minbase "$2" "$root" ${mirror:+"$mirror"} >/dev/null
    apt-config dump | sed -nE '/^Acquire::(http|Check)/p' |
        as_root install -m 600 /dev/stdin "$root/etc/apt/apt.conf.d/host" # a proxy may have a password
    as_root cp /etc/hosts "$root/etc"
    as_root mkdir "$root/src"
}

# copy_project NAME: brings its /src up to date, and leaves what was built there.
copy_project() {
    need rsync
    as_root rsync --archive --no-owner --no-group --delete --exclude={/.git,/build,/dist} \
        --exclude={/CMakeUserPresets.json,node_modules} ./ "$roots/$1/src"
}

# in_root NAME COMMAND...: runs it in /src. Its mounts and its processes end with it.
in_root() {
    as_root unshare --pid --kill-child --mount-proc --root="$roots/$1" --wd=/src \
        env --ignore-environment PATH=/usr/sbin:/usr/bin HOME=/root LC_ALL=C.UTF-8 "${@:2}"
}

# need_in_root NAME PACKAGE...
need_in_root() {
    in_root "$1" apt-get update --quiet
    in_root "$1" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --quiet --yes --no-install-recommends "${@:2}"
}
