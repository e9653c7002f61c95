#!/usr/bin/env bash
# Every example in the reference compiles in a new game, and the page leaves nothing out.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
compiler=$2
page=$root/docs/reference.md
template=$root/course/templates/game

# shellcheck disable=SC2016 # the backticks are Markdown's
{
    grep -h '^#include' "$template"/{rules,view,methods,game}.cpp
    grep -oP '`\K"\w+/\w+\.hpp"' "$page" | sed 's/^/#include /'
    echo 'void examples(const Level& level, const Object& object, Keys keys, Report& report, Status& status,
        Canvas& canvas, Marks& marks, Random& random) {'
    sed -n "/^<!-- the reference's shapes/,/^\`\`\`\$/p" "$page" | sed '1,2d; $d'
    awk -F '`' '
        /^## / { before = after = "" }
        /^<!-- each goes in: / { split(substr($0, 20, length($0) - 23), parts, "@"); before = parts[1]; after = parts[2] }
        /^\| Example/ { inTable = 1 }
        /^$/ { inTable = 0 }
        inTable && /^\| `/ { printf "#line %d \"reference.md\"\n{ %s%s%s }\n", NR, before, $2, after }' "$page"
    echo '}'
} >examples.cpp
holds "the examples were found" "$(grep -c '^#line' examples.cpp) >= 100"
"$compiler" -std=c++20 -fsyntax-only -pedantic-errors -Wno-unused-result -I"$template" -I"$root/common" -I"$root/frame" \
    examples.cpp 2>compiler.err || fail "an example does not compile"

# The functions of these headers, the colours, and the sounds that every game has.
cd "$root"
while read -r name; do
    grep -qw "$name" "$page" || fail "the reference does not have $name"
done < <(grep -hoP '^(?!using|#|//)[\w:<>, ]+ \K(?!operator)\w+(?=\()' common/input/keys.hpp frame/game/props.hpp \
    common/collision/{vec2,angles,shapes,overlap,contact,sweep,mask}.hpp | grep -vxE 'has|return|Mask|solidBounds'
    sed -n '/^namespace palette/,/^}/s/^constexpr Colour \(\w*\).*/\1/p' frame/screen/colour.hpp
    basename -s .wav assets/common/sounds/*)
