// The marking page, and the CSV that it saves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { read } from "../make/project";
import {
  answerWith,
  handInFolder,
  inBrowser,
  markingPage,
  onDisk,
  press,
  rightAnswer,
  rowsOn,
  saved,
  scratch,
  served,
  written,
} from "./browser";

// As a file manager does it.
async function drop(page: Page, files: string[], base = onDisk): Promise<void> {
  await page.goto(`${base}teacher/marking.html`);
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 400,
      y: 250,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await page.getByText("Save as CSV").waitFor();
}

// LibreOffice reads it, and writes what it shows in each cell.
async function inSpreadsheet(page: Page, separator: string): Promise<string[][]> {
  const [name, bytes] = await saved(page, () => press(page, "Save as CSV"));
  assert.ok(bytes.toString().startsWith(`\uFEFF"Pupil"${separator}`));
  execFileSync("soffice", [
    `-env:UserInstallation=file://${scratch}/office`,
    ...["--headless", `--infilter=CSV:${separator.charCodeAt(0)},34,76`],
    ...[
      "--convert-to",
      "csv:Text - txt - csv (StarCalc):9,,76",
      "--outdir",
      `${scratch}/read`,
      written(name, bytes),
    ],
  ]);
  return read(`${scratch}/read/${name}`)
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
}

const markup = '<img src=x onerror="alert(1)">';
const handedIn: [file: string, contents: string | Buffer, pupil: string, cells: RegExp][] = [
  ["=1+1.cpp", rightAnswer(1), "=1+1", /\| 100 \| right/],
  ["<b>Žofie.cpp", `#error ${markup}\n${rightAnswer(2)}`, "<b>Žofie", /\| 0 \| does not compile/],
  [
    "Ученик; 1, a.cpp",
    answerWith("return distance(a.centre, b.centre) < b.radius + a.radius / 2;"),
    "Ученик; 1, a",
    /\| [1-9]\d \| partly right/,
  ],
  ["loop.cpp", answerWith("for (;;) {}"), "loop", /\| 0 \| partly right it was still running/],
  [
    "memory.cpp",
    answerWith("for (;;) new std::vector<char>(50000000);"),
    "memory",
    /\| 0 \| partly right it crashed/,
  ],
  ["deep.cpp", answerWith("return !myCircles(b, a);"), "deep", /\| 0 \| partly right it crashed/],
  [
    "nested.cpp",
    answerWith(`return ${"!".repeat(90_000)}true;`),
    "nested",
    /\| 0 \| does not compile/,
  ],
  [
    "both.cpp",
    rightAnswer(3) + read("docs/answers/asteroids/3-thin-air.cpp"),
    "both",
    /\| {2}\| not marked/,
  ],
  ["empty/2-circles.cpp", "", "empty", /\| 0 \| not started it is empty/],
  ["hollow.cpp", answerWith(""), "hollow", /\| 0 \| not started/],
  ["never.cpp", answerWith("return false;"), "never", /\| 0 \| not started/],
  [
    "wide.cpp",
    Buffer.from(`\uFEFF${rightAnswer(4)}`, "utf16le"),
    "wide",
    /\| {2}\| not marked it is saved as UTF-16/,
  ],
  [
    "idle/2-circles.cpp",
    read("games/asteroids/exercises/2-circles.cpp"),
    "idle",
    /\| 0 \| not started \|/,
  ],
  [
    "peeks.cpp",
    read("docs/answers/parking/2-separating-axes.cpp").replace(/\/\/.*/, ""),
    "peeks",
    /\| 100 \| right copy of the model answer$/,
  ],
  [
    "mends.cpp",
    read("games/asteroids/exercises/3-thin-air.cpp").replace("width}", "width / 2}"),
    "mends",
    /\| 100 \| right \|/,
  ],
  ["A1 - 2-circles.cpp", rightAnswer(5), "A1", /\| 100 \| right same code as B2 \|/],
  [
    "B2.cpp",
    `/* mine */${rightAnswer(5).replaceAll("; ", "; // so\r\n\t")}`,
    "B2",
    /\| 100 \| right same code as A1 \|/,
  ],
];

await test("a folder with bad files in it is marked, and its text stays text", () =>
  inBrowser(onDisk, async (page) => {
    for (const [file, contents] of handedIn) written(`9B/${file}`, contents);
    written("9B/.DS_Store", "\0");
    written("9B/photo.png", readFileSync("docs/pictures/example.png"));
    written("9B/notes.txt", "Sorry it is late");
    await drop(page, [`${scratch}/9B`]);
    const rows = await rowsOn(page);
    assert.equal(rows.length, handedIn.length);
    for (const [file, , pupil, cells] of handedIn) {
      assert.match(rows.find((row) => row.startsWith(`${pupil} |`)) ?? `no row for ${file}`, cells);
    }
    assert.equal(await page.locator(".skipped li").count(), 2);

    const sheet = await inSpreadsheet(page, ",");
    const names = handedIn.map(([, , pupil]) => pupil.replace("=", "'="));
    assert.deepEqual(sheet.map(([name]) => name).sort(), ["Pupil", ...names].sort());
    assert.deepEqual(sheet.find(([name]) => name === "A1")?.slice(1, 4), [
      "100",
      "right",
      "[same code as B2]",
    ]);

    await page.getByRole("link", { name: "<b>Žofie" }).click();
    assert.ok((await page.locator(".sheet").innerText()).includes(`error: ${markup}`));
    assert.equal(await page.locator("h3 b, main img:not(.case)").count(), 0);
    const [, file] = await saved(page, () => press(page, "Save"));
    assert.doesNotMatch(file.toString(), /<img src=x|<b>Ž/);
  }));

await test("in Czech the CSV has semicolons", () =>
  inBrowser(
    onDisk,
    async (page) => {
      written("9C/Řehoř.cpp", rightAnswer(1));
      await page.goto(markingPage);
      await handInFolder(page, "9C", "1 file is done");
      assert.deepEqual((await inSpreadsheet(page, ";"))[1]?.slice(0, 3), ["Řehoř", "100", "right"]);
    },
    { locale: "cs-CZ" },
  ));

await test("loose files can be dropped, and from a server several folders", () =>
  served(async (server) => {
    const files = ["A1", "B2"].map((name, i) => written(`9D/${name}/${name}.cpp`, rightAnswer(i)));
    for (const [base, paths] of [
      [onDisk, files],
      [server, files.map(dirname)],
    ] as const) {
      await inBrowser(base, async (page) => {
        await drop(page, paths, base);
        assert.deepEqual(await rowsOn(page), ["A1 | 100 | right", "B2 | 100 | right"]);
      });
    }
  }));

await test("a compiler that does not load leaves a file not marked, until it is tried again", () =>
  inBrowser(onDisk, async (page) => {
    written("9E/A.cpp", rightAnswer(1));
    await page.route("**/llvm.core.wasm.3.js", (route) => route.abort());
    await page.goto(markingPage);
    await handInFolder(page, "9E", "1 file is done");
    assert.deepEqual(await rowsOn(page), ["A |  | not marked"]);
    await page.unrouteAll();
    await press(page, "Try the unmarked again");
    await page.locator(".marks .right").first().waitFor();
  }));
