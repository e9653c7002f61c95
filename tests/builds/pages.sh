# shellcheck shell=bash

# check_pages FOLDER: a package has every lesson, and all that its pages link to.
check_pages() {
    local page link
    expect "the number of lessons" "$(grep -l '>Exercises</h2>' "$1"/manual/games/*/README.html | wc -l)" 7
    ! grep -l scripts/play "$1"/manual/games/*/README.html || fail "a lesson needs scripts/play"
    while read -r page; do
        while read -r link; do
            [[ -e $(dirname "$page")/$link ]] || fail "$page: there is no $link"
        done < <(grep -oP '(href|src)="\K[^"#:]+(?=["#])' "$page")
    done < <(find "$1" -name '*.html')
}
