// A class's work, as schools' systems hand it over, and what a teacher then does with the table.
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { exercises, read } from "../make/project";
import {
  handIn,
  handInFolder,
  inBrowser,
  markingPage,
  onDisk,
  press,
  rightAnswer,
  rowsOn,
  saved,
  written,
} from "./browser";

const starter = read("games/asteroids/exercises/2-circles.cpp");
const shared = "Another row has this name. If it is the same pupil, join them.";

async function zipOf(name: string, files: Record<string, string>): Promise<string> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, text] of Object.entries(files)) await zip.add(path, new TextReader(text));
  return written(name, Buffer.from(await zip.close()));
}

async function markFolder(
  page: Page,
  folder: string,
  files: Record<string, string>,
  count: number,
): Promise<string[]> {
  for (const [path, text] of Object.entries(files)) written(`${folder}/${path}`, text);
  await handInFolder(page, folder, `${count} files are done`);
  return rowsOn(page);
}

async function clear(page: Page): Promise<void> {
  page.once("dialog", (dialog) => void dialog.accept());
  await press(page, "Clear the marks");
  assert.deepEqual(await rowsOn(page), []);
}

const skippedOn = async (page: Page): Promise<string[]> =>
  (await page.locator(".skipped li").allTextContents())
    .map((line) => line.replace(/.*\//, ""))
    .sort();

await test("each of four systems gives each pupil one row", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(markingPage);
    const moodle = await zipOf("Circles.zip", {
      "Jan Novák_101_assignsubmission_file/answer.cpp": rightAnswer(1),
      "Jan Novák_101_assignsubmission_file/Screenshot.png": "\0",
      "Jan Novák_102_assignsubmission_file_/answer.cpp": starter,
      "Jan Novák_102_assignsubmission_onlinetext/onlinetext.html": "<p>Hello</p>",
      "Žofie Malá_103_assignsubmission_file/huge.cpp": rightAnswer(2) + " ".repeat(5_000_000),
      "Žofie Malá_103_assignsubmission_file/working.pdf": "%PDF",
    });
    await handIn(page, [moodle, written("broken.zip", "PK")], "3 files are done");
    assert.deepEqual(await rowsOn(page), [
      `Jan Novák (101) ${shared} | 100 | right |  | `,
      `Jan Novák (102) ${shared} | 0 | not started |  | `,
      "Žofie Malá |  |  |  | not marked",
    ]);
    assert.deepEqual(await skippedOn(page), [
      "Screenshot.png: it is a picture.",
      "broken.zip: it could not be read; it may be damaged, or have a password.",
      "onlinetext.html: it is not C++.",
      "working.pdf: it is a PDF.",
    ]);
    const next = await zipOf("Bug.zip", {
      "Žofie Malá_203_assignsubmission_file/a.cpp": read(
        "games/asteroids/exercises/3-thin-air.cpp",
      ),
    });
    await handIn(page, [next], "4 files are done");
    await press(page, "Join them all");
    assert.deepEqual(await page.locator(".view tbody a").allTextContents(), [
      "Jan Novák (101)",
      "Jan Novák (102)",
      "Žofie Malá",
    ]);
    await clear(page);

    const classroom = {
      "Jan Novák - my answer.cpp": rightAnswer(1),
      "2-circles (3).cpp": `// Pupil: Žofie Malá\n${rightAnswer(2)}`,
      "2-circles (4).cpp": starter,
    };
    assert.deepEqual(await markFolder(page, "Classroom", classroom, 3), [
      "Jan Novák | 100 | right",
      "No name (2-circles (4).cpp) Nothing says whose this is. | 0 | not started",
      "Žofie Malá | 100 | right",
    ]);
    await clear(page);

    const canvas = {
      "novakjan_123_456_answer.cpp": starter,
      "novakjan_LATE_123_789_answer-1.cpp": `// Pupil: Jan Novák\n${rightAnswer(1)}`,
      "malazofie_124_457_answer.cpp": starter,
    };
    assert.deepEqual(await markFolder(page, "submissions", canvas, 3), [
      "Jan Novák | 100 | right the newest of 2 files",
      "malazofie | 0 | not started",
    ]);
    await clear(page);

    const teams = {
      "Submitted files/Jan Novák/Circles/Version 10/a.cpp": rightAnswer(1),
      "Submitted files/Jan Novák/Circles/Version 2/a.cpp": starter,
      "Submitted files/Žofie Malá/Circles/Version 1/a.cpp": starter,
      "Working files/Žofie Malá/Circles/a.cpp": rightAnswer(2),
    };
    assert.deepEqual(await markFolder(page, "Student Work", teams, 3), [
      "Jan Novák | 100 | right the newest of 2 files",
      "Žofie Malá | 0 | not started",
    ]);
  }));

await test("late files add, rows are renamed and joined, and all is kept until it is cleared", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(markingPage);
    const first = [written("A - 2-circles.cpp", starter), written("2-circles.cpp", rightAnswer(1))];
    await handIn(page, first, "2 files are done");
    await handIn(
      page,
      [...first, written("A - 2-circles (1).cpp", rightAnswer(2))],
      "3 files are done",
    );
    await press(page, "Rename or join A (2)");
    await press(page, "Join that row");
    await press(page, "Rename or join No name (2-circles.cpp)");
    await page.getByLabel("The pupil's name").fill("B");
    await page.keyboard.press("Enter");
    const rows = ["A | 100 | right the newest of 2 files", "B | 100 | right"];
    assert.deepEqual(await rowsOn(page), rows);

    await page.getByRole("link", { name: "B", exact: true }).click();
    assert.deepEqual(await page.locator("h3:visible").allTextContents(), ["B: asteroids 2"]);
    const [name, file] = await saved(page, () => press(page, "Save"));
    assert.equal(name, "B - feedback.html");
    assert.deepEqual(file.toString().match(/(?<=<h3>)[^<]*/g), ["B: asteroids 2"]);

    await page.goBack();
    await page.getByRole("link", { name: "Answers", exact: true }).click();
    for (const move of [() => page.goBack(), () => page.reload()]) {
      await move();
      await page.getByText("3 files are done").waitFor();
      assert.deepEqual(await rowsOn(page), rows);
    }
    await press(page, "Rename or join A");
    await press(page, "Part the joined rows");
    assert.equal((await rowsOn(page)).length, 3);
    await clear(page);
    await page.reload();
    await handIn(page, first.slice(1), "1 file is done");
  }));

await test("on paper no sheet has two pupils, and the table has every column", () =>
  inBrowser(onDisk, async (page) => {
    await page.goto(markingPage);
    const long = "#pragma long\n" + "// a line\nint a;\n".repeat(300); // which needs no compiler
    const files = Object.fromEntries(
      exercises.flatMap(({ file, starter: text }, i) =>
        ["Anna", "Boris", "Cyril"]
          .filter((_, pupil) => i < ([1, 14, 3][pupil] ?? 0))
          .map((name) => [`${name} - ${file}`, text + long]),
      ),
    );
    await markFolder(page, "9A", files, 18);
    const sidesOf = async (format: string): Promise<string[]> =>
      execFileSync("pdftotext", [written("out.pdf", await page.pdf({ format })), "-"])
        .toString()
        .split("\f")
        .slice(0, -1);
    for (const format of ["A4", "Letter"]) {
      const sides = await sidesOf(format);
      const names = sides.map((side) => [...new Set(side.match(/Anna|Boris|Cyril/g))].join());
      const times = (count: number, name: string): string[] => Array<string>(count).fill(name);
      assert.deepEqual(names.slice(0, 20), [
        "Anna",
        "",
        ...times(14, "Boris"),
        ...times(3, "Cyril"),
        "",
      ]);
      for (const { game, number } of exercises)
        assert.ok(sides.slice(20).join().includes(`${game} ${number}`));
    }
    await page.getByRole("link", { name: "Anna" }).click();
    assert.deepEqual(
      [...new Set((await sidesOf("A4")).join().match(/Anna|Boris|Cyril/g))],
      ["Anna"],
    );
  }));
