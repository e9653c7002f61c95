#!/usr/bin/env bash
# Cross-builds the Windows zip. scripts/package runs it in a Debian 13 chroot, whose source packages
# supply the libraries.
set -euo pipefail
source scripts/packages.sh
need g++-mingw-w64-x86-64-posix cmake ninja-build dpkg-dev imagemagick fonts-open-sans \
    libstb-dev libvulkan-dev make

prefix=/src/build/libraries
cross=(-G Ninja --toolchain /src/packaging/windows/toolchain.cmake --install-prefix "$prefix"
    -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF --log-level=WARNING -Wno-dev --no-warn-unused-cli)

# Debian links SFML to its own stb and Vulkan. For Windows it needs only their headers. And
# two of the names by which a static SFML finds its libraries do not work when cross-building.
adapt_sfml() {
    patch --strip=1 --reverse <debian/patches/*unbundle_stb*
    patch --strip=1 --reverse <debian/patches/*unbundle_vulkan*
    cp -r /usr/include/stb extlibs/headers/stb_image
    cp -r /usr/include/vulkan extlibs/headers
    cp -r /usr/include/vk_video extlibs/headers/vulkan
    sed -i -e s/OpenGL32/opengl32/ -e '/TARGET OpenAL /c find_package(OpenAL REQUIRED)' cmake/*.in
}

# library PACKAGE [CMAKE OPTIONS]: builds it, and keeps its notice, which marks it as done.
library() (
    [[ ! -e $prefix/licences/$1.txt ]] || return 0
    rm -rf "build/$1"
    mkdir -p "build/$1"
    cd "build/$1"
    apt-get source --quiet --download-only "$1"
    dpkg-source --extract ./*.dsc tree
    [[ $1 != libsfml ]] || (cd tree && adapt_sfml)
    if [[ $1 == libexif ]]; then # it has no CMake
        need autoconf automake autopoint libtool pkgconf
        (cd tree && autoreconf --force --install &&
            ./configure --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-{static,nls,docs} &&
            make -C libexif install-strip)
    else
        cmake -S tree -B build "${cross[@]}" -DBUILD_TESTING=OFF "${@:2}"
        cmake --build build --target install
    fi
    install -D -m 644 tree/debian/copyright "$prefix/licences/$1.txt"
)

sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >/etc/apt/sources.list.d/source.list
apt-get update --quiet

library cli11 -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
library tomlplusplus
library fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF
library pugixml
library libogg
library libvorbis
library flac -D{BUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS},INSTALL_MANPAGES}=OFF
library freetype
library openal-soft -DALSOFT_{UTILS,EXAMPLES}=OFF
install -D -m 644 -t "$prefix/licences/openal-soft-source" build/openal-soft/*.tar.*
library libexif
install -D -m 644 -t "$prefix/licences/libexif-source" build/libexif/*.tar.*
library libsfml -DSFML_USE_SYSTEM_DEPS=ON -DSFML_BUILD_NETWORK=OFF -DCMAKE_CXX_FLAGS=-DFLAC__NO_DLL

mkdir -p "$prefix/include"
cp -r /usr/include/stb "$prefix/include"
cmake -S packaging -B build/games "${cross[@]}" -DSFML_STATIC_LIBRARIES=ON
rm -f build/games/*.zip
cmake --build build/games --target package
