# shellcheck shell=bash
# What the scripts share for the workbook, whose sources are TypeScript.
workbook=course/workbook

# is_current STAMP FILE...: were these files just the same when stamp_as_done was last called for it?
is_current() {
    sums=$(sha256sum "${@:2}")
    [[ -f $1 && $(<"$1") == "$sums" ]]
}
stamp_as_done() { echo "$sums" >"$1"; }

need_node() {
    command -v npm >/dev/null || need nodejs npm ca-certificates
    need_commands node npm
    local stamp=$workbook/node_modules/.installed
    is_current "$stamp" "$workbook"/package{,-lock}.json || {
        (cd "$workbook" && npm ci) >&2
        stamp_as_done "$stamp"
    }
}

# run_typescript FILE [ARGUMENTS]: the file is in $workbook. Node runs it once esbuild has made it JavaScript.
run_typescript() {
    local made=$workbook/node_modules/.made/${1%.ts}.mjs
    "$workbook/node_modules/.bin/esbuild" "$workbook/$1" --outfile="$made" --bundle --packages=external \
        --platform=node --format=esm --log-level=warning
    node "$made" "${@:2}"
}

# make_workbook FOLDER [LAUNCH ASSETS]: make/pages.ts says what the last two are.
make_workbook() {
    need libfmt-dev wasi-libc # the second for its licence
    need_node
    local sources programs=build/workbook/programs
    mapfile -t sources < <(find common frame games course/{exercise,judge} docs/answers -type f ! -name '*.md' \
        ! -name '*_test.cpp' ! -path '*/exercises/*' | sort)
    is_current "$programs.stamp" "${sources[@]}" "$workbook"/{package-lock.json,make/programs.ts,page/clang.ts} || {
        rm -rf "$programs"{,.stamp}
        run_typescript make/programs.ts "$programs"
        stamp_as_done "$programs.stamp"
    }
    rm -rf "$1"
    run_typescript make/main.ts "$programs" "$1" "${2:-scripts/play }" "${3:-assets}"
}

need_browser() {
    need fonts-open-sans
    [[ -n ${CHROMIUM:-} ]] || { need chromium && need_commands chromium; }
    export CHROMIUM=${CHROMIUM:-$(command -v chromium)}
}
