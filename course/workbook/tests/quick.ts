// One short walk from a lesson to the marks, for CI.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  exerciseOn,
  handIn,
  inBrowser,
  markingPage,
  onDisk,
  press,
  rightAnswer,
  rowsOn,
  saved,
  verdictOn,
  written,
} from "./browser";

await test("an answer is checked and saved in a lesson, and marked under its pupil's name", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(`${onDisk}lessons/asteroids.html`);
    const exercise = exerciseOn(page, 2);
    const save = async (name: string, as: string): Promise<string> => {
      await exercise.getByPlaceholder("Your name").fill(name);
      return written(as, (await saved(page, () => press(exercise, "Save")))[1]);
    };
    assert.equal((await verdictOn(exercise))[0], "FAIL a wrong answer.");
    const idle = await save("Pupil A", "homework.cpp");
    assert.deepEqual(await verdictOn(exercise, rightAnswer(1)), ["PASS every case is right."]);
    const right = await save("Žák B", "2-circles (3).cpp");

    await page.goto(markingPage);
    await handIn(page, [idle, right], "2 files are done");
    assert.deepEqual(await rowsOn(page), ["Pupil A | 0 | not started", "Žák B | 100 | right"]);
  }));
