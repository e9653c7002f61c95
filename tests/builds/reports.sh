#!/usr/bin/env bash
# Prints how a build plays every solution, flaw scene and level, so that two builds can be compared.
# It fails if a solution does not win.
# Usage: reports.sh FOLDER-OF-GAMES [ASSETS [SUFFIX RUNNER]]
set -euo pipefail
shopt -s inherit_errexit
folder=$1 assets=${2:-assets} suffix=${3:-} runner=${4:-env}

report() { "$runner" "$folder/hittest-$game$suffix" --headless "$@" | tr -d '\r'; }

for game in asteroids balls boat parking race stones walker; do
    for solution in "$assets/$game"/solutions/*.toml; do
        played=$(report --replay "$solution")
        echo "$played"
        if [[ $played != *'outcome = "won"'* ]]; then
            echo "$solution does not win." >&2
            exit 1
        fi
    done
    for flaw in "$assets/$game"/flaws/*.toml; do
        report --replay "$flaw"
    done
    # The wrong keys for a level make plenty of crashes.
    for level in "$assets/$game"/levels/*.tmx; do
        report --replay "$solution" --level "$(basename "$level" .tmx)" --seed 1
    done
done
