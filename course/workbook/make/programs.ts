// Compiles all that the page needs besides the answer: the games' rules and checks, and the judge.
// Usage: programs.js FOLDER, from the project's top folder
import type { Tree } from "@yowasp/clang";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { clang, linking } from "../page/clang";
import { exercises, games, modelOf } from "./project";

const folder = process.argv[2] ?? "";

function treeOf(path: string, wanted: RegExp): Tree {
  const tree: Tree = {};
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    const inner = `${path}/${entry.name}`;
    if (entry.isDirectory() && entry.name !== "workbook") tree[entry.name] = treeOf(inner, wanted);
    else if (wanted.test(inner)) tree[entry.name] = readFileSync(inner, "utf8");
  }
  return tree;
}

const projectTree = (wanted: RegExp): Tree =>
  Object.fromEntries(
    ["common", "frame", "course", "games"].map((top) => [top, treeOf(top, wanted)]),
  );

// The checks call the rules, and nothing that reads a level or draws.
const rulesIn = (path: string): string[] =>
  readdirSync(path)
    .filter(
      (name) => name.endsWith(".cpp") && !/(_test|view|game|setup|board|props)\.cpp$/.test(name),
    )
    .map((name) => `${path}/${name}`);

const including = (paths: string[]): string => paths.map((path) => `#include "${path}"\n`).join("");
const sources = { ...projectTree(/\.[ch]pp$/), fmt: treeOf("/usr/include/fmt", /\.h$/) };

async function make(name: string, words: string[], files: Tree = {}): Promise<Uint8Array> {
  console.log(`Compiling ${name}`);
  const { log, made } = await clang(words, { ...sources, ...files });
  if (!made) throw new Error(log);
  writeFileSync(`${folder}/${name}`, made);
  return made;
}

// The paths are compiled as one file.
const makeFrom = (name: string, paths: string[], words: string[]): Promise<Uint8Array> =>
  make(name, [...words, "all.cpp"], { "all.cpp": including(paths) });

mkdirSync(folder, { recursive: true });

const warnings = readFileSync("course/exercise/warnings.txt", "utf8").match(/^-.*/gm) ?? [];
const standard = await make("standard.pch", [
  ...warnings,
  "-Xclang",
  "-fno-pch-timestamp",
  "-xc++-header",
  "course/exercise/standard.hpp",
]);

// This clang does not accept the way in which older versions of fmt check a format as it is compiled.
const quick = ["-O1", "-ffp-contract=off", "-w", "-I.", "-DFMT_HEADER_ONLY", "-DFMT_CONSTEVAL="];
const text = "frame/system/text.cpp";
const judge = ["compiler", "exercises", "forbidden", "page", "source", "tokens", "verdict"].map(
  (name) => `course/judge/${name}.cpp`,
);
await makeFrom("judge.wasm", [...judge, text], [...quick, ...linking("judge")]);

const shared = [
  ...rulesIn("common/collision"),
  ...rulesIn("frame/game"),
  "frame/screen/outlines.cpp",
  text,
];
shared.push(
  ...["cases", "log", "page", "picture", "runs"].map((name) => `course/exercise/${name}.cpp`),
);
await makeFrom("shared.o", shared, [...quick, "-c"]);
for (const game of games) {
  const paths = [...rulesIn(`games/${game}`), `games/${game}/checks/checks.cpp`];
  await makeFrom(`${game}.o`, paths, [...quick, `-Igames/${game}`, "-c"]);
}

// Exercise 3 may call the function of exercise 2.
for (const exercise of exercises.filter(({ number }) => number === 2)) {
  const words = [
    ...warnings,
    `-Igames/${exercise.game}`,
    "-include-pch",
    "standard.pch",
    "-c",
    "model.cpp",
  ];
  await make(`${exercise.game}-2.o`, words, {
    "model.cpp": modelOf(exercise),
    "standard.pch": standard.slice(),
  });
}

// Many pupils are taught this header of g++'s, which has the whole library.
const bits = {
  "stdc++.h": including(["cstdio", "cstdlib", "iomanip", "iostream", "limits", "numeric"]),
};
const headers = { ...projectTree(/\.hpp$/), bits };
writeFileSync(`${folder}/headers.json`, JSON.stringify({ headers, warnings }));
