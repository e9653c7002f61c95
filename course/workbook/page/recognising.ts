// Works out which exercise a handed-in file answers.
import type { Model } from "./exercise";

const wordsIn = (text: string): Set<string> => new Set(text.match(/\w+/g));

// Each that it defines, with the type of its first parameter, as in "myHit(Rect".
const functionsIn = (text: string): string[] =>
  [
    ...text
      .replace(/\/\/.*|\/\*[^]*?\*\//g, "")
      .matchAll(/\b(my\w+)\s*\(\s*(?:const\s+)?(\w+)[^;{)]*\)\s*\{/g),
  ].map(([, name, type]) => `${name}(${type}`);
const functionOf = ({ starter }: Model): string => functionsIn(starter).at(-1) ?? "";

// Such a file would be judged as one answer, and blamed for what the other is meant to call.
export function holdsSeveral(text: string, all: Model[]): boolean {
  const defined = functionsIn(text);
  return new Set(all.map(functionOf).filter((name) => defined.includes(name))).size > 1;
}

// By the function that it defines, or else by its name or its first line. Three exercises have a
// myStep, and between those it goes by the words that it shares with their starters.
export function exerciseOf(path: string, text: string, all: Model[]): Model | undefined {
  const words = wordsIn(text);
  const defined = functionsIn(text);
  const isNamed = ({ game, number, file, starter }: Model): boolean =>
    [file, `${game}-${number}`].some((name) => path.toLowerCase().includes(name)) ||
    text.includes(starter.slice(0, starter.indexOf("\n")));
  const score = (exercise: Model): number => {
    const theirs = wordsIn(exercise.starter);
    const likeness = [...theirs].filter((word) => words.has(word)).length / theirs.size;
    const isMentioned = words.has(functionOf(exercise).replace(/\(.*/, ""));
    return (
      (defined.includes(functionOf(exercise)) ? 4 : 0) +
      (isMentioned ? 4 : 0) +
      (isNamed(exercise) ? 2 : 0) +
      likeness
    );
  };
  return all.filter((exercise) => score(exercise) >= 2).sort((a, b) => score(b) - score(a))[0];
}
