#!/usr/bin/env bash
# A game's starters and plausible wrong answers fail their checks, and its model answers pass and play.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
game=$2
exercise=$root/scripts/exercise
printf 'format = 1\ngame = "%s"\nkeys = [%s]\n' "$game" \
    "$(for _ in 1 2 3 4; do printf '"%s", ' 'UL 14' 'U 70' 'DR 40' 'R 130' 'D 20' 'UR 50'; done)" >keys.toml

for number in 2 3; do
    model=$(echo "$root/docs/answers/$game/$number"-*.cpp)
    [[ -f $root/games/$game/exercises/$(basename "$model") ]] || fail "$model has no starter of that name"
    wrong=("$root/games/$game/exercises/$number"-*.cpp)
    while read -r _ _ command; do
        wrong+=("wrong-$number-${#wrong[@]}.cpp")
        sed "$command" "$model" >"${wrong[-1]}"
    done < <(grep "^$game $number " "$root/tests/course/wrong-answers.txt")
    holds "there is a plausible wrong answer" "${#wrong[@]} > 1"

    "$exercise" "$game" "$number" "${wrong[@]}" "$model" >marks.err && fail "wrong answers gave exit status 0"
    expect "the number of wrong answers" "$(grep -c '^FAIL .*a wrong answer.*Expected: .*Yours: ' marks.err)" "${#wrong[@]}"
    expect "the last line" "$(tail -n 1 marks.err)" "PASS $model"
    picture=$(sed -n '1s/.*Picture: //p' marks.err)
    rsvg-convert "$picture" --output case.png || fail "$picture is not a picture"

    # The answer takes part in the game, and the starter makes a different game of it.
    levels=("$root/assets/$game/levels/"0[23]-*.tmx)
    [[ $number == 2 ]] || levels=("$(first_level "$game")")
    for level in "${levels[@]}"; do
        "$exercise" "$game" "$number" "$model" --play --headless --replay keys.toml --level "$level" >>"model-$number.out"
        "$exercise" "$game" "$number" --play --headless --replay keys.toml --level "$level" >>"starter-$number.out"
    done
    [[ $number == 3 ]] || expect "the method" "$(field method model-2.out | uniq)" '"mine"'
    ! cmp -s "model-$number.out" "starter-$number.out" || fail "exercise $number plays the same with the starter as with the answer"
done
