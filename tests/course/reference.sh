#!/usr/bin/env bash
# Every example compiles: the reference's in a new game, and the module's in a plain SFML program. And
# neither page leaves anything out.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
compiler=$2
reference=$root/docs/reference.md module=$root/docs/module.md
template=$root/course/templates/game

# examples_in PAGE: as the body of a function.
examples_in() {
    block "the examples' shapes" "$module"
    awk -F '`' -v page="${1##*/}" '
        /^## / { before = after = "" }
        /^<!-- each goes in: / { split(substr($0, 20, length($0) - 23), parts, "@"); before = parts[1]; after = parts[2] }
        /^\| Example/ { inTable = 1 }
        /^$/ { inTable = 0 }
        inTable && /^\| `/ { printf "#line %d \"%s\"\n{ %s%s%s }\n", NR, page, before, $2, after }' "$1"
    echo '}'
}

# shellcheck disable=SC2016 # the backticks are Markdown's
{
    grep -h '^#include' "$template"/{rules,view,methods,game}.cpp
    grep -oP '`\K"\w+/\w+\.hpp"' "$reference" | sed 's/^/#include /'
    echo 'void examples(const Level& level, const Object& object, Keys keys, Report& report, Status& status,
        Canvas& canvas, Marks& marks, Random& random) {'
    examples_in "$reference"
} >reference.cpp
{
    block "a whole program" "$module"
    echo 'void examples(sf::RenderWindow& window, sf::Event event, sf::Sprite sprite, sf::Sprite other, sf::Texture texture,
        Mask mask, Mask otherMask, Controls controls, Keys keys, Keys before, Speaker& speaker) {'
    examples_in "$module"
} >module.cpp
for page in reference module; do
    holds "the examples were found" "$(grep -c '^#line' $page.cpp) >= 60"
    "$compiler" -std=c++20 -fsyntax-only -pedantic-errors -I"$template" -I"$root/common" -I"$root/frame" \
        $page.cpp 2>compiler.err || fail "an example in $page.md does not compile"
done

# has_all PAGE: of the names on standard input.
has_all() { while read -r name; do grep -qw "$name" "$1" || fail "${1##*/} does not have $name"; done; }
functions_of() { grep -hoP '^(?!using|#|//| )(\[\[nodiscard\]\] )?[\w:<>, ]+ \K(?!operator)\w+(?=\()' "$@"; }
cd "$root"
has_all "$module" < <(functions_of common/input/keys.hpp common/bridge/*.hpp \
    common/collision/{vec2,angles,shapes,outlines,overlap,contact,sweep,gap,mask,lists,tiles}.hpp | grep -vx boundsOfCorners)
has_all "$reference" < <(functions_of frame/game/props.hpp
    sed -n '/^namespace palette/,/^}/s/^constexpr Colour \(\w*\).*/\1/p' frame/screen/colour.hpp
    basename -s .wav assets/common/sounds/*)
