# shellcheck shell=bash
# What the other scripts share: installing packages, and building.

processors=$(getconf _NPROCESSORS_ONLN)

# as_root COMMAND...
as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Ask an administrator to run: $*" >&2
        exit 1
    fi
}

# need PACKAGE...: on Debian and Ubuntu, installs those that are missing. Elsewhere it does nothing,
# and need_commands or CMake names what is missing.
need() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package known missing=()
    known=$(dpkg-query --show --showformat=' ${Package}:${db:Status-Status} ' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $known == *" $package:installed "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing the missing packages: ${missing[*]}"
    # One unreachable package source must not stop us: the install says if it really matters.
    (as_root apt-get update --quiet) || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --quiet --yes --no-install-recommends "${missing[@]}" || {
        echo "They could not be installed. HitTest needs Debian 12 or Ubuntu 24.04, or later:" \
            "Ubuntu 22.04 has no toml++."
        exit 1
    }
} >&2

need_commands() {
    local name missing=()
    for name in "$@"; do
        command -v "$name" >/dev/null || missing+=("$name")
    done
    if ((${#missing[@]} > 0)); then
        echo "Please install these programs first: ${missing[*]}" >&2
        exit 1
    fi
}

need_to_build() {
    need g++ cmake ninja-build libsfml-dev libpugixml-dev libtomlplusplus-dev libcli11-dev \
        libfmt-dev libstb-dev libexif-dev libseccomp-dev libx11-dev fonts-open-sans libgl1-mesa-dri
    need_commands cmake "${CXX:-c++}"
}

need_to_build_tests() {
    need_to_build
    need libgtest-dev libbox2d-dev
}

# choose "ALL THE NAMES" [NAME...]: sets `chosen` to these names, or to all if there are none.
choose() {
    local name
    read -ra chosen <<<"$1"
    (($# == 1)) || chosen=("${@:2}")
    for name in "${chosen[@]}"; do
        if [[ " $1 " != *" $name "* ]]; then
            echo "There is no part called \"$name\"; the parts are: $1." >&2
            exit 1
        fi
    done
}

# configure PRESET
configure() {
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake --preset "$1" --log-level=WARNING
}

# build PRESET [CMAKE OPTIONS]
build() {
    cmake --build --preset "$1" --parallel "$processors" "${@:2}"
}
