#!/usr/bin/env bash
# The lessons and the manual quote the code as it is now, and their links lead somewhere.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"

# Indentation and line breaks do not count.
squeezed() { tr -s ' \n' ' ' | sed 's/^ //; s/ $//'; }

quotes=0
for page in "$root"/*.md "$root"/docs/*.md "$root"/games/*/README.md; do
    # The line before each piece of C++ says where it is from: <!-- from FILE -->.
    while IFS=: read -r line _; do
        marker=$(sed -n "$((line - 1))p" "$page")
        [[ $marker != "<!-- add to "* ]] || continue # new-game.sh follows these
        [[ $marker != "<!-- the examples' "* && $marker != "<!-- a whole "* ]] || continue # and reference.sh compiles these
        [[ $marker == "<!-- from "* ]] || fail "$page, line $line: this code does not say where it is from"
        quote=$(tail -n +$((line + 1)) "$page" | sed '/^```/,$d' | squeezed)
        source=$(squeezed <"$(dirname "$page")/$(cut -d ' ' -f 3 <<<"$marker")")
        [[ -n $quote && $source == *"$quote"* ]] || fail "$page, line $line: the source no longer says this"
        quotes=$((quotes + 1))
    done < <(grep -n '^```cpp' "$page")

    while read -r link; do
        target=$(dirname "$page")/${link%%#*}
        [[ $link != \#* ]] || target=$page
        [[ -e $target ]] || fail "$page: there is no $link"
        if [[ $link == *\#* ]]; then
            sed -n 's/^#* //p' "$target" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9\n-' |
                grep -x "${link#*#}" >/dev/null || fail "$page: there is no heading $link"
        fi
    done < <(grep -oE '\]\([^):]+\)' "$page" | sed 's/^..//; s/.$//')
done
holds "the lessons quote code" "$quotes >= 14"
