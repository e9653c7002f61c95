// The marking page, and the CSV that it saves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { exercises, modelOf, read } from "../make/project";
import { exerciseOf, holdsSeveral, namePupils, type Work } from "../page/gradebook";
import { inBrowser, onDisk, press, saved, scratch, served, written } from "./browser";

const models = exercises.map((exercise) => ({ ...exercise, model: modelOf(exercise) }));
const answer = (body: string): string =>
  `#include "rules.hpp"\nbool myCircles(Circle a, Circle b) { ${body} }\n`;
const right = answer("return length(a.centre - b.centre) < a.radius + b.radius;");

await test("every starter and model answer is known by its code alone", () => {
  for (const exercise of models) {
    for (const text of [exercise.starter, exercise.model]) {
      assert.ok(!holdsSeveral(text, models));
      assert.equal(exerciseOf("a.cpp", text.replace(/\/\/.*/g, ""), models), exercise);
    }
  }
});

await test("a pupil is known by a file's name or a folder's", () => {
  const pupilsOf = (...paths: string[]): string[] => {
    const works = paths.map((path, modified): Work => ({
      modified,
      path,
      text: right,
      exercise: models[0],
      pupil: "",
    }));
    namePupils(works);
    return works.map(({ pupil }) => pupil);
  };
  const paths = [
    "A - 2-circles (1).cpp",
    "B/2-circles.cpp",
    "C/homework/x.cpp",
    "asteroids/D.cpp",
    "E_asteroids2.CPP",
    "Z\u030Cofie.cpp",
  ];
  assert.deepEqual(pupilsOf(...paths.map((path) => `9B/${path}`)), [
    "A",
    "B",
    "C",
    "D",
    "E",
    "Žofie",
  ]);
  assert.deepEqual(pupilsOf("9B/late/A - 2-circles.cpp", "9B/B/B - 2-circles.cpp"), [
    "late/A",
    "B",
  ]);
  assert.deepEqual(pupilsOf("A1/2-circles.cpp"), ["A1"]);
  assert.deepEqual(pupilsOf("9B/week 1/A.cpp", "9B/week 1/B.cpp"), ["week 1/A", "week 1/B"]);
  assert.deepEqual(pupilsOf("A - 2-circles.cpp", "a - 2-circles (1).cpp"), [
    "A (older file 1)",
    "A",
  ]);
});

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
const handedIn: [file: string, contents: string | Buffer, pupil: string, cell: RegExp][] = [
  ["=1+1.cpp", `${right}// mine`, "=1+1", /^100%$/],
  ["<b>Žofie.cpp", `#error ${markup}\n${right}`, "<b>Žofie", /^0% it does not compile/],
  ["Ученик; 1, a.cpp", answer("return a.radius < b.radius;"), "Ученик; 1, a", /^[1-9]\d%$/],
  ["loop.cpp", answer("for (;;) {}"), "loop", /^0% it was still running/],
  ["memory.cpp", answer("for (;;) new std::vector<char>(50000000);"), "memory", /^0% it crashed/],
  ["deep.cpp", answer("return !myCircles(b, a);"), "deep", /^0% it crashed/],
  ["nested.cpp", answer(`return ${"!".repeat(90_000)}true;`), "nested", /^0% it does not compile/],
  ["both.cpp", right + read("docs/answers/asteroids/3-thin-air.cpp"), "both", /^not marked$/],
  ["empty.cpp", "", "empty", /^0% it is empty/],
  ["photo.png", readFileSync("docs/pictures/example.png"), "photo", /^0% it is not plain text/],
  [
    "wide/2-circles.cpp",
    Buffer.from(`\uFEFF${right}`, "utf16le"),
    "wide",
    /^0% it is saved as UTF-16/,
  ],
  ["notes.txt", "Sorry it is late", "notes", /^not marked$/],
  [
    "idle/2-circles.cpp",
    read("games/asteroids/exercises/2-circles.cpp"),
    "idle",
    /% untouched starter$/,
  ],
  [
    "peeks.cpp",
    read("docs/answers/parking/2-separating-axes.cpp").replace(/\/\/.*/, ""),
    "peeks",
    /^100% copy of the model answer$/,
  ],
  [
    "mends.cpp",
    read("games/asteroids/exercises/3-thin-air.cpp").replace("width}", "width / 2}"),
    "mends",
    /^100%$/,
  ],
  ["A1 - 2-circles.cpp", right, "A1", /^100% identical to B2$/],
  ["B2.cpp", right.replaceAll("\n", "\r\n"), "B2", /^100% identical to A1$/],
];

await test("a folder with bad files in it is marked, and its text stays text", () =>
  inBrowser(onDisk, async (page) => {
    for (const [file, contents] of handedIn) written(`9B/${file}`, contents);
    written("9B/.DS_Store", "\0");
    await drop(page, [`${scratch}/9B`]);
    const rows = await page
      .locator(".marks tbody tr")
      .evaluateAll((all) =>
        all.map((row) => [...row.querySelectorAll("th, td > *")].map((part) => part.textContent)),
      );
    assert.equal(rows.length, handedIn.length);
    for (const [file, , pupil, cell] of handedIn) {
      assert.match(
        rows
          .find((row) => row[0] === pupil)
          ?.slice(1)
          .join(" ") ?? `no row for ${file}`,
        cell,
      );
    }
    assert.ok(
      (await page.locator(".sheet", { hasText: "<b>Žofie: " }).innerText()).includes(
        `error: ${markup}`,
      ),
    );
    assert.equal(await page.locator(".marks b, h3 b, main img:not(.case)").count(), 0);
    assert.equal(
      await page.locator(".sheet", { hasText: "Ученик" }).locator("img.case").count(),
      1,
    );

    const sheet = await inSpreadsheet(page, ",");
    const names = handedIn.map(([, , pupil]) => pupil.replace("=", "'="));
    assert.deepEqual(sheet.map(([name]) => name).sort(), ["Pupil", ...names].sort());
    assert.deepEqual(sheet.find(([name]) => name === "A1")?.slice(1, 3), [
      "100",
      "passed. [identical to B2]",
    ]);
  }));

await test("in Czech the CSV has semicolons", () =>
  inBrowser(
    onDisk,
    async (page) => {
      written("9C/Řehoř.cpp", right);
      await page.goto(`${onDisk}teacher/marking.html`);
      await page.locator("input[webkitdirectory]").setInputFiles(`${scratch}/9C`);
      assert.deepEqual((await inSpreadsheet(page, ";"))[1], ["Řehoř", "100", "passed."]);
    },
    { locale: "cs-CZ" },
  ));

await test("loose files can be dropped, and from a server several folders", () =>
  served(async (server) => {
    const files = ["A1", "B2"].map((name) =>
      written(`9D/${name}/${name}.cpp`, `${right}// ${name}`),
    );
    for (const [base, paths] of [
      [onDisk, files],
      [server, files.map(dirname)],
    ] as const) {
      await inBrowser(base, async (page) => {
        await drop(page, paths, base);
        assert.deepEqual(await page.locator(".marks tbody tr > *").allTextContents(), [
          "A1",
          "100%",
          "B2",
          "100%",
        ]);
      });
    }
  }));
