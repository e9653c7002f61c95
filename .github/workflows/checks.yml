# Runs the checks on every push. A tag such as v0.4.0 also makes a release, with both packages.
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
      - name: Make the packages, in Debian. The zip's chroot needs the privileges.
        run: >
          docker run --rm --privileged --volume "$PWD:/hittest" --workdir /hittest debian:12
          sh -c 'scripts/package && scripts/package windows'
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md dist/*.deb dist/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
