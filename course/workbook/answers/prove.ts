// Tests the checks themselves, through scripts/exercise. Usage: prove.js idle|right|mutants|starters [GAME]
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { exercises, modelOf, read } from "../make/project";
import type { Exercise } from "../page/exercise";
import { mutantsOf } from "./mutate";
import { entriesFor, idleAnswersTo, rightAnswersTo } from "./samples";

const [part = "", game] = process.argv.slice(2);
const counts = { made: 0, "did not compile": 0, "failed a case": 0, listed: 0 };

function complain(exercise: Exercise, words: string): void {
  console.log(`${exercise.game} ${exercise.number} ${words}`);
  process.exitCode = 1;
}

// A line for each.
function verdictsOn({ game, number }: Exercise, texts: string[]): string[] {
  const folder = mkdtempSync(`${tmpdir()}/hittest-`);
  texts.forEach((text, i) => writeFileSync(`${folder}/${1000 + i}.cpp`, text));
  const { stdout } = spawnSync("scripts/exercise", [game, String(number), folder]);
  rmSync(folder, { recursive: true });
  const verdicts = stdout.toString().trimEnd().split("\n");
  assert.equal(verdicts.length, texts.length);
  return verdicts;
}

const startersFile = "course/judge/starters.hpp";

const idleVerdicts = (exercise: Exercise): string[] =>
  verdictsOn(exercise, [exercise.starter, ...idleAnswersTo(exercise)]);

function starterLine({ game, number, file }: Exercise, verdicts: string[]): string {
  const most = Math.max(...verdicts.map((each) => Number(/(\d+) of \d+ cases/.exec(each)?.[1])));
  const print = execFileSync("build/bin/judge-answer", [
    "fingerprint",
    `games/${game}/exercises/${file}`,
  ]);
  return `constexpr Starter ${game}${number}{${print.toString().trim()}U, ${most}};`;
}

function makeStarter(exercise: Exercise): void {
  const old = new RegExp(`^constexpr Starter ${exercise.game}${exercise.number}.*`, "m");
  const line = starterLine(exercise, idleVerdicts(exercise));
  writeFileSync(startersFile, read(startersFile).replace(old, line));
}

// None gets a mark, and the judge gives away no more cases than it has to.
function tryIdle(exercise: Exercise): void {
  const verdicts = idleVerdicts(exercise);
  for (const verdict of verdicts.filter((each) => !/a wrong answer. Mark 0,/.test(each))) {
    complain(exercise, `should run and get 0: ${verdict.slice(0, 120)}`);
  }
  if (!read(startersFile).includes(starterLine(exercise, verdicts))) {
    complain(exercise, "has changed; run scripts/make-starters");
  }
}

function tryRight(exercise: Exercise): void {
  const answers = rightAnswersTo(exercise);
  assert.ok(answers.length >= 3);
  for (const verdict of verdictsOn(exercise, answers)) {
    if (!verdict.startsWith("PASS")) complain(exercise, `should pass: ${verdict}`);
  }
}

function tryMutants(exercise: Exercise): void {
  const mutants = mutantsOf(modelOf(exercise));
  const listed = entriesFor(exercise, "same-meaning.txt").map((entry) => entry.split(/ ?~ /)[1]);
  const verdicts = verdictsOn(
    exercise,
    mutants.map(({ text }) => text),
  );
  const passing = mutants.filter((_, i) => verdicts[i]?.startsWith("PASS")).map(({ line }) => line);
  const unbuilt = verdicts.filter((verdict) => verdict.includes("it does not compile")).length;
  counts.made += mutants.length;
  counts["did not compile"] += unbuilt;
  counts["failed a case"] += mutants.length - unbuilt - passing.length;
  for (const line of passing) {
    if (listed.includes(line)) counts.listed++;
    else complain(exercise, `~ ${line} ~ passes, and is not listed`);
  }
  for (const line of listed.filter((each) => !passing.includes(each ?? ""))) {
    complain(exercise, `~ ${line ?? ""} ~ is listed, and does not pass`);
  }
}

const tryOne = { idle: tryIdle, right: tryRight, mutants: tryMutants, starters: makeStarter }[part];
assert.ok(tryOne);
exercises.filter((each) => each.game === (game ?? each.game)).forEach(tryOne);
console.log(part === "mutants" ? counts : `Finished: ${part}.`);
