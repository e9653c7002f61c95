// The editor and its buttons.
import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { read } from "../make/project";
import {
  exerciseOn,
  inBrowser,
  onDisk,
  press,
  saved,
  scratch,
  textIn,
  verdictOn,
  workbook,
  written,
} from "./browser";

const lesson = `${onDisk}lessons/asteroids.html`;
const starter = read("games/asteroids/exercises/2-circles.cpp");
const model = read("docs/answers/asteroids/2-circles.cpp");
const passed = ["PASS every case is right."];

await test("only the first Check loads the compiler, and it shows how far it has got", () =>
  inBrowser(onDisk, async (page, asked) => {
    await page.goto(lesson, { waitUntil: "networkidle" });
    const loads = (): number => asked.filter((url) => url.includes("/data/")).length;
    assert.equal(loads(), 0);
    const exercise = exerciseOn(page, 2);
    await Promise.all([exercise.locator(".busy progress[value]").waitFor(), verdictOn(exercise)]);
    const first = loads();
    await verdictOn(exerciseOn(page, 3));
    assert.ok(first > 0 && loads() === first);
  }));

await test("an error is marked on its line, and printing shows the failing case's own lines", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(lesson);
    const exercise = exerciseOn(page, 2);
    await verdictOn(exercise, model.replace("- a.centre.y", "- a.center.y"));
    const marked = await exercise.locator(".cm-line:has(.cm-lintRange-error)").allTextContents();
    assert.deepEqual(marked, ["    const float dy = b.centre.y - a.center.y;"]);

    const prints = model.replace(
      /return .*/,
      'std::cout << "dy " << dy;\nreturn std::abs(dx) < a.radius + b.radius;',
    );
    await verdictOn(exercise, `#include <bits/stdc++.h>\n${prints}`);
    assert.equal(await exercise.locator(".cm-lintRange-error").count(), 0);
    assert.equal(await exercise.locator(".stage.done").count(), 1);
    assert.match(await exercise.locator(".feedback pre").innerText(), /^dy -?[1-9]\d*$/);
  }));

await test("work survives a reload, a second tab and Start again, and is saved and opened", () =>
  inBrowser(onDisk, async (page) => {
    const exercise = exerciseOn(page, 2);
    const other = await page.context().newPage();
    await other.goto(lesson);
    await page.goto(lesson);
    assert.equal(await textIn(exercise), starter);
    const mine = `// Žofie a Ученик\n${model}`;
    const open = (path: string): Promise<void> =>
      exercise.locator("input[type=file]").setInputFiles(path);
    await open(written("mine.cpp", `\uFEFF${mine.replaceAll("\n", "\r\n")}`));
    await page.getByText("This is now mine.cpp").waitFor();
    await page.reload();
    assert.equal(await textIn(exercise), mine);
    assert.equal(await textIn(exerciseOn(other, 2)), mine);

    await open(written("wide.cpp", Buffer.from(`\uFEFF${starter}`, "utf16le")));
    await page.getByText("wide.cpp was not opened: it is saved as UTF-16").waitFor();
    await press(exercise, "Start again");
    assert.equal(await textIn(exercise), starter);
    await page.reload();
    await press(exercise, "Bring my work back");
    assert.equal(await exercise.locator(".on-paper").textContent(), starter);

    await open(written("bug.cpp", read("games/asteroids/exercises/3-thin-air.cpp")));
    await page.getByText("This is an answer to exercise 3 of asteroids").waitFor();
    await page.reload();
    await press(exercise, "Bring my work back");

    const save = (): Promise<[string, Buffer]> => saved(page, () => press(exercise, "Save"));
    assert.deepEqual(await save(), ["2-circles.cpp", Buffer.from(mine)]);
    await exercise.getByPlaceholder("Your name").fill("Žofie");
    assert.deepEqual(await save(), [
      "Žofie - 2-circles.cpp",
      Buffer.from(`// Pupil: Žofie\n${mine}`),
    ]);
  }));

await test("work and a name that were kept before are there, but the next pupil is asked", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(`${onDisk}index.html`);
    await page.evaluate(() => {
      localStorage.setItem("hittest/name", "Anna");
      localStorage.setItem("hittest/asteroids/2", "// hers");
      localStorage.setItem("hittest/boat/3", "// hers too");
    });
    async function inNewTab(answer: string): Promise<[Locator, string]> {
      const tab = await page.context().newPage();
      await tab.goto(lesson);
      const exercise = exerciseOn(tab, 2);
      await exercise.getByText("This browser has work by Anna.").waitFor();
      assert.equal(await textIn(exercise), "// hers");
      assert.equal(await exercise.getByPlaceholder("Your name").inputValue(), "");
      if (answer !== "It is mine") await exercise.locator(".cm-content").press("x");
      await press(exercise, answer);
      await tab.reload();
      assert.equal(await tab.locator(".question:visible").count(), 0);
      return [exercise, await exercise.getByPlaceholder("Your name").inputValue()];
    }
    assert.equal((await inNewTab("It is mine"))[1], "Anna");
    const [exercise, name] = await inNewTab("I am someone else");
    assert.deepEqual([await textIn(exercise), name], [starter, ""]);

    await exercise.getByLabel("Which earlier work").selectOption({ index: 1 });
    await press(exercise, "Bring my work back");
    assert.equal(await textIn(exercise), "// hers");

    await exercise.page().goto(`${onDisk}lessons/boat.html`);
    const other = exerciseOn(exercise.page(), 3);
    assert.match(await other.locator("option").innerText(), /^Anna, /);
    await press(other, "Bring my work back");
    assert.equal(await textIn(other), "// hers too");
  }));

await test("Tab indents, so two of them and a space press no button", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(lesson);
    const exercise = exerciseOn(page, 2);
    await exercise.locator(".cm-content").press("Control+End");
    for (const key of ["Tab", "Tab", "Space", "x"]) await page.keyboard.press(key);
    assert.equal(await textIn(exercise), `${starter}         x`);
  }));

await test("lesson 1 can be done with the keyboard alone", () =>
  inBrowser(onDisk, async (page) => {
    const { keyboard } = page;
    async function tabTo(words: string): Promise<void> {
      for (let tabs = 0; tabs < 60; tabs++) {
        await keyboard.press("Tab");
        const name = await page.evaluate(
          "document.activeElement.ariaLabel ?? document.activeElement.innerText",
        );
        if (String(name).startsWith(words)) return;
      }
      assert.fail(`Tab never reaches ${words}`);
    }
    await page.goto(`${onDisk}index.html`);
    await tabTo("1. Asteroids");
    await keyboard.press("Enter");
    await page.locator(".cm-editor").first().waitFor();
    await tabTo("Write your answer down");
    await keyboard.press("Enter");
    assert.ok(await page.getByText("Almost none. A rock").isVisible());

    await tabTo("Your answer to exercise 2");
    for (const key of ["Control+End", "ArrowUp", "ArrowUp", "Home", "Shift+End"])
      await keyboard.press(key);
    await keyboard.type(
      "float dx = a.centre.x - b.centre.x;\nfloat dy = a.centre.y - b.centre.y;\n",
    );
    await keyboard.type("return std::sqrt(dx * dx + dy * dy) < a.radius + b.radius;");
    await keyboard.press("Escape");
    await tabTo("Check");
    await keyboard.press("Enter");
    await exerciseOn(page, 2).locator(".pass").waitFor();

    await tabTo("Your answer to exercise 3");
    for (const key of [
      "Control+End",
      "ArrowUp",
      "ArrowUp",
      "ArrowUp",
      "ArrowUp",
      "End",
      "ArrowLeft",
      "ArrowLeft",
    ])
      await keyboard.press(key);
    await keyboard.type(" / 2");
    await keyboard.press("Control+Enter");
    await exerciseOn(page, 3).locator(".pass").waitFor();
    await keyboard.press("Escape");
    await tabTo("Save");
    assert.match(String((await saved(page, () => keyboard.press("Enter")))[1]), /width \/ 2\};/);
  }));

await test("a pupils' copy works with no teacher's folder, and says so if it has lost a file", async () => {
  const copy = `${scratch}/Žáci 9B`;
  const base = `file://${encodeURI(copy)}/`;
  const part = "data/llvm.core.wasm.3.js";
  cpSync(workbook, copy, { recursive: true });
  rmSync(`${copy}/teacher`, { recursive: true });
  rmSync(`${copy}/${part}`);
  await inBrowser(base, async (page) => {
    await page.goto(`${base}lessons/asteroids.html`);
    assert.match(String(await verdictOn(exerciseOn(page, 2), model)), /wasm\.3\.js is missing/);
    cpSync(`${workbook}/${part}`, `${copy}/${part}`);
    assert.deepEqual(await verdictOn(exerciseOn(page, 2)), passed);
  });
});
