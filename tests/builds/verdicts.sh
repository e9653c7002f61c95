#!/usr/bin/env bash
# For comparing two builds of the checker. The first form builds a program round every starter and
# model answer, and round some that misbehave. The second prints their verdicts.
# Usage: verdicts.sh build BUILD-FOLDER OUR-PART-OF-IT FOLDER [SUFFIX]
#        verdicts.sh judge FOLDER [SUFFIX RUNNER]
set -euo pipefail

# build_answer GAME NUMBER KIND: from standard input.
build_answer() {
    tee "$folder/$1/exercises/$2-$3.cpp" >"$ours/exercises/$1/answer-$2.cpp"
    cmake --build "$top" --target "handed-in-$1-$2" >&2
    cp "$ours/bin/handed-in-$1-$2$suffix" "$folder/$1/$2-$3$suffix"
}

misbehave() {
    printf '#include "rules.hpp"\n#include <cstdio>\nbool myCircles(Circle a, Circle b) { %s }\n' "$2" |
        build_answer asteroids 2 "$1"
}

if [[ $1 == build ]]; then
    top=$2 ours=$3 folder=$4 suffix=${5:-}
    rm -rf "$folder"
    for model in docs/answers/*/*.cpp; do
        IFS=/ read -r _ _ game name <<<"$model"
        mkdir -p "$folder/$game/exercises"
        build_answer "$game" "${name%%-*}" model <"$model"
        build_answer "$game" "${name%%-*}" starter <"games/$game/exercises/$name"
    done
    misbehave throws 'std::printf("Hello"); return std::vector<bool>().at(5);'
    misbehave crashes 'return *static_cast<volatile bool*>(nullptr);'
    misbehave loops 'for (;;) { std::printf("%s", a.radius > 0 ? "" : "?"); std::fflush(stdout); }'
    cp "$ours/bin/judge-answer$suffix" "$folder"
    exit
fi

cd "$2"
suffix=${3:-} runner=${4:-env}
for file in */exercises/*.cpp; do
    game=${file%%/*} name=$(basename "$file" .cpp)
    "$runner" "./judge-answer$suffix" brief "$game-${name%%-*}" "$file" run "$game/exercises" "$game/$name$suffix" \
        "$game/$name.svg" | tr -d '\r' || true
done
