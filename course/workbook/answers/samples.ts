// The answers in tests/course/, by which the checks themselves are tested.
import { modelOf, read } from "../make/project";
import type { Exercise } from "../page/exercise";

export const linesOf = (path: string): string[] => read(path).match(/^\w.*/gm) ?? [];

// What follows the game and the number, on each line of that file that has them.
export const entriesFor = ({ game, number }: Exercise, path: string): string[] =>
  linesOf(`tests/course/${path}`)
    .filter((line) => line.startsWith(`${game} ${number} `))
    .map((line) => line.slice(`${game} ${number} `.length));

export const rightAnswersTo = ({ game, number }: Exercise): string[] =>
  read(`tests/course/right-answers/${game}.txt`)
    .split(/^==== /m)
    .filter((part) => part.startsWith(`${number} `))
    .map((part) => `#include "rules.hpp"\n// ${part}`);

// The exercise's function is the last in the model answer.
export const idleAnswersTo = (exercise: Exercise): string[] =>
  entriesFor(exercise, "idle-answers.txt").map((body) =>
    modelOf(exercise).replace(/^(\w+ my(?!Shadow)\w+\(.*?\))\s*\{[^]*/m, `$1\n{\n${body}\n}\n`),
  );
