// Compiles an answer and links it with its game's checks, away from the page's own thread.
import { file, files } from "./compiler-files";

import type { Tree } from "@yowasp/clang";
import { clang, type Compiled, linking, loadClang } from "./clang";
import type { Bytes } from "./exercise";

interface Answer {
  game: string;
  number: number;
  source: Bytes;
}

// The files come first, and once.
export type Job = { files: Record<string, Bytes> } | Answer;

async function compile({ game, number, source }: Answer): Promise<Compiled> {
  const { headers, warnings } = JSON.parse(new TextDecoder().decode(file("headers.json"))) as {
    headers: Tree;
    warnings: string[];
  };
  const objects = ["shared.o", `${game}.o`, ...(number === 3 ? [`${game}-2.o`] : [])];
  const tree: Tree = { ...headers, "answer.cpp": source };
  for (const name of ["standard.pch", ...objects]) tree[name] = file(name).slice();

  const words = [...warnings, "-I.", `-Igames/${game}`, `-DHITTEST_EXERCISE=${number}`];
  words.push("-include-pch", "standard.pch", "-include", "checks/ours.hpp");
  return clang([...words, "answer.cpp", ...objects, ...linking(`check${number}`)], tree);
}

async function work(job: Job): Promise<Compiled> {
  if (!("files" in job)) return compile(job);
  Object.assign(files, job.files);
  await loadClang();
  return { log: "" };
}

onmessage = ({ data }: MessageEvent<Job>) => {
  work(data).then(postMessage, reportError);
};
