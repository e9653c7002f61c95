#!/usr/bin/env bash
# A project outside the checkout takes the module by FetchContent and by find_package, with the lines
# that docs/module.md gives. Each runs after it is moved and its source is deleted.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
start_desktop

# A repository with none of the games' libraries to be found, and none of their files.
mkdir origin
cp -R "$root"/{CMakeLists.txt,cmake,common} origin
git -C origin init --quiet --initial-branch main
git -C origin add .
git -C origin -c user.name=Test -c user.email=test@example.org commit --quiet --message "The module"
without=()
for name in pugixml tomlplusplus CLI11 fmt; do
    without+=("-DCMAKE_DISABLE_FIND_PACKAGE_$name=ON")
done

# make_and_run NAME CMAKE-OPTIONS...
make_and_run() {
    mkdir -p "$1/assets"
    cp "$root/tests/course/own-program/main.cpp" "$1"
    cp -R "$root/assets/common" "$1/assets"
    block "$1" "$root/docs/module.md" | sed "s|HITTEST_URL|file://$work/origin|" >"$1/CMakeLists.txt"
    {
        cmake -G Ninja -S "$1" -B "$1/build" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${without[@]}" "${@:2}" &&
            cmake --build "$1/build"
    } >build.err 2>&1 || fail "the project does not build by $1"
    grep -q 'ffp-contract=off.*main\.cpp' "$1/build/compile_commands.json" || fail "the flags did not travel by $1"
    expect "the libraries made by $1" "$(find "$1/build" -name '*.a' ! -name 'libhittest-co*')" ""
    mkdir -p "Žáci/$1/bin"
    mv "$1/build/my-game" "Žáci/$1/bin"
    mv "$1/assets" "Žáci/$1"
    rm -rf "$1" origin prefix
    check_own_program "$work/Žáci/$1/bin/my-game"
}

make_and_run FetchContent
cmake --install "$build" --prefix first-place --component module >install.err
mv first-place prefix
make_and_run find_package -DCMAKE_PREFIX_PATH="$work/prefix"

# HitTest::collision needs no SFML, and asks for memory only for polygons.
mkdir alone
cp "$root/tests/course/own-program/no_sfml.cpp" alone
cat >alone/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(Alone CXX)
add_subdirectory("$root" hittest)
add_executable(alone no_sfml.cpp)
target_link_libraries(alone PRIVATE HitTest::collision)
END
{ cmake -G Ninja -S alone -B alone/build -DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON "${without[@]}" && cmake --build alone/build; } >build.err 2>&1 ||
    fail "HitTest::collision does not build without SFML"
! ninja -C alone/build -t deps | grep SFML || fail "it read one of SFML's headers"
alone/build/alone 2>alone.err || fail "the collision tests allocate, or are wrong"
