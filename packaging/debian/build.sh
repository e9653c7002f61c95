#!/usr/bin/env bash
# Makes build/package/*.deb, for the release of Debian or Ubuntu that it runs on. scripts/package
# has put the workbook in that folder.
set -euo pipefail
source scripts/packages.sh
need_to_build
need dpkg-dev file lintian
need_commands dpkg-shlibdeps

umask 022 # or the installed files might be for root alone
rm -f build/package/*.deb
cmake -S packaging -B build/package -G Ninja --log-level=WARNING
cmake --build build/package --target package
lintian --allow-root --fail-on error --display-level '>=error' build/package/*.deb
