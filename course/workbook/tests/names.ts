// Whose each file is, and which exercise it answers. These need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exercises, modelOf } from "../make/project";
import { emptyBook, newIn, rowsOf } from "../page/gradebook";
import { exerciseOf, holdsSeveral } from "../page/recognising";
import { signatureIn, signed, withoutSignature } from "../page/signature";

const models = exercises.map((exercise) => ({ ...exercise, model: modelOf(exercise) }));

// A path may be followed by " by " and a signature. Each list is one drop. A row in doubt ends in "?".
function rowsFor(...drops: string[][]): string[] {
  const book = emptyBook();
  for (const drop of drops) {
    const arrivals = drop.map((entry, modified) => {
      const [path = "", name = ""] = entry.split(" by ");
      const text = signed(
        `${models[path.includes("3-thin") ? 1 : 0]?.model ?? ""}// ${path}`,
        name,
      );
      return { path, modified, source: new TextEncoder().encode(text) };
    });
    book.works.push(...newIn({ arrivals, skipped: [] }, book.works, models).works);
  }
  return rowsOf(book).map(({ label, doubts }) => label + (doubts.length > 0 ? "?" : ""));
}

await test("every starter and model answer is known by its code alone", () => {
  for (const exercise of models) {
    for (const text of [exercise.starter, exercise.model]) {
      assert.ok(!holdsSeveral(text, models));
      assert.equal(exerciseOf("a.cpp", text.replace(/\/\/.*/g, ""), models), exercise);
    }
  }
});

await test("a name stays on its own line, whatever is typed", () => {
  const text = signed("int a;\n", " A\\\n#error B\\");
  assert.equal(text, "// Pupil: A #error B\nint a;\n");
  assert.equal(signatureIn(signed(text, "C")), "C");
  assert.equal(withoutSignature(signed(text, "C")), "int a;\n");
});

await test("a pupil is known by a file's name or a folder's", () => {
  const paths = [
    "A - 2-circles (1).cpp",
    "B/2-circles.cpp",
    "C/homework/x.cpp",
    "asteroids/D.cpp",
    "E_asteroids2.CPP",
    "Z\u030Cofie.cpp",
  ];
  assert.deepEqual(rowsFor(paths.map((path) => `9B/${path}`)), ["A", "B", "C", "D", "E", "Žofie"]);
  assert.deepEqual(rowsFor(["9B/late/A - 2-circles.cpp", "9B/B/B - 2-circles.cpp"]), ["A", "B"]);
  assert.deepEqual(rowsFor(["9B/week 1/A.cpp", "9B/week 1/B.cpp"]), ["A", "B"]);
  assert.deepEqual(rowsFor(["9B/x/A.cpp", "9B/x/B.cpp", "9B/y/C.cpp"]), ["x/A", "x/B", "y"]);
  assert.deepEqual(rowsFor(["A - 2-circles.cpp", "a - 3-thin-air.cpp"]), ["A"]);
});

await test("the name inside a file outlives any renaming", () => {
  assert.deepEqual(rowsFor(["homework.cpp by A", "2-circles (3).cpp by B", "C D - x.cpp by C"]), [
    "A",
    "B",
    "C D",
  ]);
  assert.deepEqual(rowsFor(["E - 2-circles.cpp by F"]), ["F?"]);
  assert.deepEqual(rowsFor(["E_1_assignsubmission_file/x.cpp by F"]), ["E?"]);
});

await test("where a name is missing or shared, nothing is guessed", () => {
  assert.deepEqual(rowsFor(["9B/2-circles.cpp", "9B/2-circles (3).cpp"]), [
    "No name (2-circles (3).cpp)?",
    "No name (2-circles.cpp)?",
  ]);
  assert.deepEqual(rowsFor(["A1/2-circles.cpp"]), ["A1?"]);
  assert.deepEqual(rowsFor(["A - x.cpp", "A - x (1).cpp"]), ["A (1)?", "A (2)?"]);
  assert.deepEqual(
    rowsFor([
      "Participant_7_assignsubmission_file_/x.cpp",
      "Participant_8_assignsubmission_file_x.cpp",
    ]),
    ["No name (7)?", "No name (8)?"],
  );
});

await test("in each system a pupil has one row, however many files and tries", () => {
  for (const [one, two, other] of [
    [
      "A B_1_assignsubmission_file/x.cpp",
      "A B_1_assignsubmission_file/3-thin.cpp",
      "C_2_assignsubmission_file/x.cpp",
    ],
    [
      "A B_1_assignsubmission_file_x.cpp",
      "A B_1_assignsubmission_file_y.cpp",
      "C_2_assignsubmission_file_x.cpp",
    ],
    ["ba_1_50_x.cpp by A B", "ba_LATE_1_51_x-1.cpp", "c_2_52_x.cpp by C"],
    [
      "Submitted files/A B/Circles/Version 1/x.cpp",
      "Submitted files/A B/Circles/Version 2/x.cpp",
      "Submitted files/C/Circles/Version 1/x.cpp",
    ],
    ["A B - A B - 2-circles.cpp", "A B - 3-thin-air.cpp", "C - anything.cpp"],
  ] as const) {
    const expected = ["A B", "C"];
    assert.deepEqual(rowsFor([one, two, other].map((path) => `all.zip/${path}`)), expected);
    assert.deepEqual(rowsFor([one], [other], [two], [one, other]), expected);
  }
});

await test("pupils are never put into one row without a word", () => {
  assert.deepEqual(rowsFor(["class_2027_01_08/Ann.cpp", "class_2027_01_08/Ben.cpp"]), [
    "Ann",
    "Ben",
  ]);
  assert.equal(rowsFor(["ann_7_1_x.cpp", "ben_7_1_x.cpp"]).length, 2);
  assert.deepEqual(rowsFor(["Ann/answer.cpp"], ["Ben/answer.cpp"]), ["Ann?", "Ben?"]);
  assert.deepEqual(rowsFor(["Ann/x.cpp"], ["Ben/x 3-thin-air.cpp"]), ["x (1)?", "x (2)?"]);
  assert.deepEqual(rowsFor(["c/Ann.cpp", "c/late/Cy.cpp", "c/late/Di 3-thin-air.cpp"]), [
    "Ann",
    "Cy",
    "Di",
  ]);
  assert.deepEqual(rowsFor(["c/Ann.cpp", "c/more/Cy.cpp", "c/more/Di 3-thin-air.cpp"]), [
    "Ann",
    "more?",
  ]);
  assert.deepEqual(rowsFor(["Dan Lee_1_assignsubmission_file/x.cpp by Jordan Lee"]), ["Dan Lee?"]);
  assert.deepEqual(rowsFor(["x.cpp by Ann", "3-thin.cpp by Ann Lee"]), ["Ann?", "Ann Lee"]);
});

await test("a helper or a call with the name of another exercise's function is not that exercise", () => {
  const [circles, bug] = models;
  const withHelper = `bool myHit(float a, float b) { return a < b; }\n${circles?.model ?? ""}`;
  const withCall =
    "bool myCircles(Circle a, Circle b);\nbool myHit(Rect a, Rect b) { return myCircles({}, {}); }";
  assert.deepEqual(
    [withHelper, withCall].map((text) => holdsSeveral(text, models)),
    [false, false],
  );
  assert.deepEqual(
    [withHelper, withCall].map((text) => exerciseOf("a.cpp", text, models)),
    [circles, bug],
  );
});
