// Compiles all that the page needs besides the answer: the games' rules and checks, and the judge.
// Usage: programs.js FOLDER, from the project's top folder
import type { Tree } from "@yowasp/clang";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { clang, linking } from "../page/clang";
import { games } from "./project";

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

// The paths are compiled as one file.
async function make(name: string, paths: string[], words: string[]): Promise<void> {
  console.log(`Compiling ${name}`);
  const { log, made } = await clang(paths.length > 0 ? [...words, "all.cpp"] : words, {
    ...sources,
    "all.cpp": including(paths),
  });
  if (!made) throw new Error(log);
  writeFileSync(`${folder}/${name}`, made);
}

mkdirSync(folder, { recursive: true });

await make(
  "standard.pch",
  [],
  ["-Xclang", "-fno-pch-timestamp", "-xc++-header", "course/exercise/standard.hpp"],
);

// This clang does not accept the way in which older versions of fmt check a format as it is compiled.
const quick = ["-O1", "-ffp-contract=off", "-w", "-I.", "-DFMT_HEADER_ONLY", "-DFMT_CONSTEVAL="];
const text = "frame/system/text.cpp";
const judge = ["compiler", "page", "source", "verdict"].map((name) => `course/judge/${name}.cpp`);
await make("judge.wasm", [...judge, text], [...quick, ...linking("judge")]);

const shared = [
  ...rulesIn("common/collision"),
  ...rulesIn("frame/game"),
  "frame/screen/outlines.cpp",
  text,
];
shared.push(...["cases", "log", "page", "picture"].map((name) => `course/exercise/${name}.cpp`));
await make("shared.o", shared, [...quick, "-c"]);
for (const game of games) {
  const paths = [...rulesIn(`games/${game}`), `games/${game}/checks/checks.cpp`];
  await make(`${game}.o`, paths, [...quick, `-Igames/${game}`, "-c"]);
}

const warnings = readFileSync("course/exercise/warnings.txt", "utf8").match(/^-.*/gm);

// Many pupils are taught this header of g++'s, which has the whole library.
const bits = {
  "stdc++.h": including(["cstdio", "cstdlib", "iomanip", "iostream", "limits", "numeric"]),
};
const headers = { ...projectTree(/\.hpp$/), bits };
writeFileSync(`${folder}/headers.json`, JSON.stringify({ headers, warnings }));
