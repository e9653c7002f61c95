#!/usr/bin/env bash
# A game's starters and plausible wrong answers fail their checks, and its model answers pass and play.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
game=$2
exercise=$root/scripts/exercise
printf 'format = 1\ngame = "%s"\nkeys = [%s]\n' "$game" \
    "$(for _ in 1 2 3 4; do printf '"%s", ' 'UL 14' 'U 70' 'DR 40' 'R 130' 'D 20' 'UR 50'; done)" >keys.toml

# plays NUMBER: on the answer that was checked last.
plays() {
    local level levels=("$root/assets/$game/levels/"0[23]-*.tmx)
    [[ $1 == 2 ]] || levels=("$(first_level "$game")")
    for level in "${levels[@]}"; do
        "$build/bin/handed-in-$game-$1" --headless --replay keys.toml --level "$level"
    done
}

# Calling our own function for the job is no answer.
declare -A borrowings=([asteroids]='return overlaps(a, b);' [parking]='return overlaps(car, obstacle);'
    [boat]='World w; w.land = std::make_shared<Mask>(land); Marks m; return wholeDisc(w, hull, m).has_value();'
    [stones]='return contains(outline, point);'
    [balls]='World w; w.balls = {a, b}; Report r; bounceApart(w, {0, 1}, {1, 0}, r); return;'
    [walker]='Marks m; slideAndStep(body, move, world, m); return body;'
    [race]='Marks m; return fourWheels(car, car, grass, m);')
# starting_with STATEMENTS: the model answer, with these first in its function.
starting_with() { sed -E "/^[a-zA-Z]+ my[A-Z].*/ { /myShadow/! { n; s/.*/{ $1/ } }" "$root/docs/answers/$game/2"-*.cpp; }
starting_with "${borrowings[$game]}" >borrows.cpp
"$exercise" "$game" 2 borrows.cpp >borrows.err || true
grep -q '^FAIL borrows.cpp: it calls [a-zA-Z]*(), which is our own' borrows.err || fail "our own function passes"

# Nor is asking the module about any shapes, however it is reached.
declare -A asking=([asteroids]='return gapBetween(a, b) == 0;|return raycast({a.centre, a.centre}, Circle{b.centre, a.radius + b.radius}).has_value();|return overlaps(Capsule{a.centre, a.centre, a.radius}, b);|return hulls::overlapOfConvex(hulls::Hull(a), hulls::Hull(b));'
    [parking]='return overlaps(outlineOf(car), obstacle);|return overlaps(car, std::vector{obstacle});|return !Grid(std::vector{car, obstacle}, {}, 1).overlappingPairs().empty();|return slide(car, {}, std::vector{obstacle}).moved != Vec2{};'
    [boat]='return overlaps(hull, land);'
    [stones]='return nearestPoint(outline, point) == point;|return contains(AnyShape(outline), point);')
IFS='|' read -ra ways <<<"${asking[$game]:-}"
for way in "${ways[@]}"; do
    { printf '#include "%s"\n' collision.hpp collision/hull.hpp && starting_with "$way"; } >asks.cpp
    "$exercise" "$game" 2 asks.cpp >asks.err || true
    grep -q '^FAIL asks.cpp: it calls .*, which is our own' asks.err || fail "this passes: $way"
done

for number in 3 2; do
    model=$(echo "$root/docs/answers/$game/$number"-*.cpp)
    [[ -f $root/games/$game/exercises/$(basename "$model") ]] || fail "$model has no starter of that name"
    wrong=()
    while read -r _ _ command; do
        wrong+=("wrong-$number-${#wrong[@]}.cpp")
        sed "$command" "$model" >"${wrong[-1]}"
    done < <(grep "^$game $number " "$root/tests/course/wrong-answers.txt")
    holds "there is a plausible wrong answer" "${#wrong[@]} > 0"
    wrong+=("$root/games/$game/exercises/$(basename "$model")")

    "$exercise" "$game" "$number" "${wrong[@]}" >marks.err && fail "wrong answers gave exit status 0"
    expect "the number of wrong answers" "$(grep -c '^FAIL .*a wrong answer.*Expected: .*Yours: ' marks.err)" "${#wrong[@]}"
    grep -q 'exercises/.*still the starter' marks.err || fail "the starter is not known; run scripts/make-starters"
    grep -q 'exercises/.*Mark 0, not started' marks.err || fail "the starter has a mark"
    picture=$(sed -n '$s/.*Picture: //p' marks.err)
    rsvg-convert "$picture" --output case.png || fail "$picture is not a picture"
    plays "$number" >"starter-$number.out"

    expect "the model answer's verdict" "$("$exercise" "$game" "$number" "$model")" "PASS $model"
    plays "$number" >"model-$number.out"

    # The answer takes part in the game, and the starter makes a different game of it.
    [[ $number == 3 ]] || expect "the method" "$(field method model-2.out | uniq)" '"mine"'
    ! cmp -s "model-$number.out" "starter-$number.out" || fail "exercise $number plays the same with the starter as with the answer"
done

# From here on it is exercise 2, played by the program that scripts/exercise has built round it.
build_with() { "$exercise" "$game" 2 "$1" --play --list >/dev/null; }
played() { "$build/bin/handed-in-$game-2" --headless --seed 1 "$@" | grep -v '^method'; }

declare -A matching=([asteroids]=circles [parking]=rotated-boxes [boat]=whole-disc [stones]=polygons
    [balls]=impulse [walker]=slide-and-step [race]=four-wheels)
levels=("$root/assets/$game"/levels/*.tmx)
if [[ $game == walker ]]; then
    # Its exercise leaves out slopes and corners, so it gets a room that has none.
    convert -size 640x400 xc:black -fill white -draw 'rectangle 50,50 589,199' room.png
    levels=(room.png)
fi
for level in "${levels[@]}"; do
    for keys in keys.toml "$root/assets/$game"/solutions/0[12]-*.toml; do
        ours=$(played --level "$level" --replay "$keys" --method "${matching[$game]}")
        expect "the model answer's run of $keys on $level" "$(played --level "$level" --replay "$keys")" "$ours"
    done
done

# An answer that always says the same plays just so. Nothing of ours steps in to help it.
# always STATEMENT: plays the first level's solution on an answer that is only that.
solution=$(echo "$root/assets/$game"/solutions/01-*.toml)
always() {
    starting_with "$1" >always.cpp
    build_with always.cpp
    played --replay "$solution" >solution.out
    played --replay keys.toml --level "${levels[-1]}" >wild.out
}
place() { echo "$(field x "$1") $(field y "$1")"; }
played --level "$(basename "$solution" .toml)" >start.out
case $game in
parking | boat | stones | walker)
    if [[ $game == walker ]]; then always 'return body;'; else always 'return true;'; fi
    expect "the place of a player who always touches" "$(place solution.out)" "$(place start.out)"
    ;;&
parking | boat | stones)
    always 'return false;'
    expect "the hits of a player who never touches" "$(field hits wild.out)" 0
    ;;
walker)
    always 'return shifted(body, move);'
    holds "a walker who never touches falls through the floor" "$(field y wild.out) > 300"
    ;;
asteroids)
    always 'return true;'
    holds "the ship is hit from afar" "$(field hits solution.out) > 0"
    always 'return false;'
    expect "the run of a ship that never hits" "$(field hits wild.out) $(field outcome solution.out)" '0 "playing"'
    ;;
balls)
    always 'return;'
    expect "the run of balls that never bounce" "$(<wild.out)" \
        "$(played --replay keys.toml --level "${levels[-1]}" --method walls-only)"
    ;;
race)
    always 'return 1;'
    holds "a car that is always on the grass crawls" "$(field speed solution.out) < 1.6"
    always 'return 0;'
    expect "the hits of a car that is never on the grass" "$(field hits wild.out)" 0
    ;;
esac
