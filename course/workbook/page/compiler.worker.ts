// Compiles an answer and links it with its game's checks, away from the page's own thread.
import { file, files } from "./compiler-files";

import type { Tree } from "@yowasp/clang";
import { clang, type Compiled, linking } from "./clang";
import type { Files } from "./data";
import type { Bytes } from "./exercise";

export interface Job {
  files: Files;
  game: string;
  number: number;
  source: Bytes;
}

const bytesOf = async (name: string): Promise<Bytes> =>
  new Uint8Array(await file(name).arrayBuffer());

async function compile({ game, number, source }: Job): Promise<Compiled> {
  const { headers, warnings } = JSON.parse(await file("headers.json").text()) as {
    headers: Tree;
    warnings: string[];
  };
  const tree: Tree = { ...headers, "answer.cpp": source };
  for (const name of ["standard.pch", "shared.o", `${game}.o`]) tree[name] = await bytesOf(name);

  const words = [...warnings, "-I.", `-Igames/${game}`, `-DHITTEST_EXERCISE=${number}`];
  words.push("-include-pch", "standard.pch", "-include", "checks/ours.hpp");
  return clang(
    [...words, "answer.cpp", "shared.o", `${game}.o`, ...linking(`check${number}`)],
    tree,
  );
}

onmessage = ({ data }: MessageEvent<Job>) => {
  Object.assign(files, data.files);
  compile(data).then(postMessage, reportError);
};
