#!/usr/bin/env bash
# A workbook has every exercise and all that its pages link to, and keeps the answers from pupils.
# Usage: links.sh FOLDER [packaged]
set -euo pipefail
cd "$1"
fail() {
    echo "FAILED: $*"
    exit 1
}

[[ $(cat lessons/*.html | grep -c 'class="exercise"') == 14 ]] || fail "an exercise has no editor"
while read -r page; do
    while IFS='#' read -r link heading; do
        target=$page
        [[ -z $link ]] || target=$(realpath -m --relative-to=. "$(dirname "$page")/$link")
        [[ -f $target && $target != ../* ]] || fail "$page: there is no $link"
        [[ -z $heading ]] || grep -q "id=\"$heading\"" "$target" || fail "$page: there is no heading $heading"
        [[ $page == teacher/* || $target != teacher/* ]] || fail "$page links to the teacher's side"
    done < <(grep -oP '(href|src)="\K[^":]+(?=")' "$page")
done < <(find . -name '*.html' -printf '%P\n')
! grep -rl --exclude-dir=teacher 'A model answer' . || fail "a model answer is on the pupils' side"
[[ $# == 1 ]] || ! grep -l 'scripts/play ' lessons/*.html || fail "a lesson needs scripts/play"
echo "The links hold."
