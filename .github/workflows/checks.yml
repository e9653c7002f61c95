# Runs the checks on every push. A tag such as v0.4.0 also makes a release, with the packages.
name: Checks
on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    container: debian:12 # which has the versions of clang-format and clang-tidy that lint is written for
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: checks
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Make the packages, in Debian. The chroots need the privileges.
        run: >
          docker run --rm --privileged --volume "$PWD:/hittest" --workdir /hittest debian:12
          sh -c 'scripts/package debian && scripts/package windows'
      - name: Make a .deb for each Ubuntu, with the same workbook
        run: |
          for release in 24.04 26.04; do
            docker run --rm --volume "$PWD:/hittest" --workdir /hittest "ubuntu:$release" bash -c \
              'rm -rf build/package/{CMakeCache.txt,hittest} && packaging/debian/build.sh && cp build/package/*.deb dist'
          done
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md dist/*.deb dist/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
