#!/usr/bin/env bash
# Turns the lessons and the manual into web pages, beside the pictures and code that they link to.
# Usage: render.sh FOLDER LAUNCH ASSETS
# A package has no scripts/play, so lessons start a game with LAUNCH and its name, and find its
# levels in ASSETS.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1/manual"
cp -R "$here"/../../{common,docs,games} "$1/manual"
cp "$here/front-page.md" "$1/Lessons.md"
cd "$1"

sed -i -e "s|scripts/play |${2//\\/\\\\}|" -e "s|--level assets/|--level $3/|" \
    Lessons.md manual/games/*/README.md manual/docs/{levels,tools}.md

for page in Lessons.md manual/docs/*.md manual/games/*/README.md; do
    sed -E 's/\.md([#)])/.html\1/g' "$page" |
        pandoc --from=gfm --template="$here/page.html" --output="${page%.md}.html" \
            --metadata=pagetitle:"$(sed -n '1s/^# //p' "$page")"
    rm "$page"
done
