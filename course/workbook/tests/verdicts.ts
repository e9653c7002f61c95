// The page gives the desktop's verdicts.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { entriesFor, linesOf, rightAnswersTo } from "../answers/samples";
import { exercises, games, modelOf } from "../make/project";
import { exerciseOn, inBrowser, onDisk, served, verdictOn, written } from "./browser";

// Each has its verdict's lines, and for each stage of a failure the number of cases that pass.
const answers = exercises.flatMap((exercise) => {
  const { game, number, starter } = exercise;
  const wrong = entriesFor(exercise, "wrong-answers.txt").map((command) =>
    execFileSync("sed", [command], { input: modelOf(exercise) }).toString(),
  );
  return [modelOf(exercise), starter, ...wrong].map((text, index) => {
    const { stdout } = spawnSync("scripts/exercise", [
      game,
      String(number),
      written("a.cpp", text),
    ]);
    const said = stdout
      .toString()
      .replace(/^[^]*^(PASS|FAIL) \S+/m, "$1")
      .trim();
    const lines = said
      .split("\n\n")[0]
      ?.split("\n  ")
      .filter((line) => !line.startsWith("Picture"));
    const stages = said.match(/(all|\d+ of) \d+(?= cases pass)/g);
    return { game, number, text, isRight: index === 0, lines, stages };
  });
});

async function compareAll(base: string): Promise<void> {
  await inBrowser(base, async (page) => {
    for (const lesson of games) {
      await page.goto(`${base}lessons/${lesson}.html`);
      for (const { game, number, text, isRight, lines, stages } of answers) {
        if (game !== lesson) continue;
        const exercise = exerciseOn(page, number);
        const verdict = await verdictOn(exercise, text);
        if (isRight) {
          assert.deepEqual([verdict, lines], [["PASS every case is right."], ["PASS"]]);
          continue;
        }
        assert.equal(verdict[0], "FAIL a wrong answer.");
        assert.deepEqual(verdict, lines);
        const shown = await exercise.locator(".stage :last-child").allTextContents();
        assert.deepEqual(
          shown.map((words) => words.replace(" ✓", "")),
          stages,
        );
        const width = await exercise.locator("img").evaluate(async (image: HTMLImageElement) => {
          await image.decode();
          return image.naturalWidth;
        });
        assert.equal(width, 900);
      }
    }
  });
}

await test(`${answers.length} answers have the desktop's verdicts, from a disk`, () =>
  compareAll(onDisk));
await test("and from a server", () => served(compareAll));

await test("right answers in other styles pass here too", () =>
  inBrowser(onDisk, async (page) => {
    for (const exercise of exercises) {
      if (exercise.number === 2) await page.goto(`${onDisk}lessons/${exercise.game}.html`);
      for (const text of rightAnswersTo(exercise)) {
        assert.deepEqual(
          await verdictOn(exerciseOn(page, exercise.number), text),
          ["PASS every case is right."],
          text,
        );
      }
    }
  }));

await test("odd answers get plain words, and the page carries on", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(`${onDisk}lessons/asteroids.html`);
    const exercise = exerciseOn(page, 2);
    for (const line of linesOf("tests/course/odd-answers.txt")) {
      const [name = "", words = "", code = ""] = line.split(" ~ ");
      const answer = code
        .replaceAll("NEXT", "\n")
        .replace("MINE", "bool myCircles(Circle a, Circle b)")
        .replace("RIGHT", "return distance(a.centre, b.centre) < a.radius + b.radius;");
      await verdictOn(
        exercise,
        `#include <cstdio>\n#include <cstdlib>\n#include "rules.hpp"\n${answer}\n`,
      );
      const shown = await exercise.locator(".feedback").innerText();
      assert.ok(shown.includes(words), `${name} has no [${words}] in:\n${shown}`);
    }
  }));
