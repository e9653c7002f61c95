// Takes an answer through the same steps as scripts/exercise: look, compile, run and judge.
// The cases and the words of the verdict are all in the C++.
import type { Compiled } from "./clang";
import type { Job as CompilerJob } from "./compiler.worker";
import { load, loadAll } from "./data";
import { messageOf } from "./dom";
import { type Bytes, type Exercise, idOf, type Judgement } from "./exercise";
import type { Job, News } from "./runner.worker";

interface Run {
  ending: "finished" | "crashed" | "tooSlow";
  log: Bytes;
  printed: Bytes;
  key?: string;
}

// Says what is going on. There is a share while the compiler loads.
export type Progress = (words: string, share?: number) => void;

const secondsToCompile = 40;
const secondsToLoad = 300;

export const bytesOf = async (...parts: (Blob | Uint8Array | string)[]): Promise<Bytes> =>
  new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer());

// It is more than the judge accepts, so a film that is handed in need not be read.
export const startOf = (file: Blob): Promise<Bytes> => bytesOf(file.slice(0, 200_000));

const workerOf = (script: Blob): Worker =>
  new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

async function run(job: Job, seconds: number): Promise<Run> {
  const worker = workerOf(await load("runner.js"));
  const heard = { log: [] as Uint8Array[], printed: [] as Uint8Array[] };
  let timer = 0;
  const ending = await new Promise<Run["ending"]>((resolve, reject) => {
    const fail = (): void => reject(new Error("This browser would not run the checker."));
    timer = window.setTimeout(fail, 1000 * secondsToLoad);
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ("bytes" in data) heard[data.kind].push(data.bytes);
      else if (data.kind === "started") setTimeout(resolve, 1000 * seconds, "tooSlow");
      else resolve(data.kind);
    };
    worker.postMessage(job);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
  return { ending, log: await bytesOf(...heard.log), printed: await bytesOf(...heard.printed) };
}

// With only a name and a source, it says whether the file is worth compiling.
export async function judge(
  exercise: Exercise,
  name: string,
  source: Bytes,
  log = "",
  answer?: Run,
): Promise<Judgement> {
  const given = [
    idOf(exercise),
    name,
    source,
    log,
    answer?.ending,
    answer?.log,
    answer?.printed,
    answer?.key,
  ];
  const inputs = await Promise.all(given.map((input) => bytesOf(input ?? "")));
  const program = await bytesOf(await load("judge.wasm"));
  const judged = await run({ program, entry: "judge", inputs }, secondsToCompile);
  if (judged.ending !== "finished") throw new Error("The judge did not finish.");
  return JSON.parse(new TextDecoder().decode(judged.log)) as Judgement;
}

let compiler: Worker | undefined;

// If it fails or takes too long, it is ended, and the next file gets a new one.
function askCompiler(worker: Worker, job: CompilerJob, seconds: number): Promise<Compiled> {
  let timer = 0;
  return new Promise<Compiled>((resolve, reject) => {
    const giveUp = (why: string): void => {
      worker.terminate();
      compiler = undefined;
      reject(new Error(`The compiler ${why}`));
    };
    timer = window.setTimeout(giveUp, 1000 * seconds, `was stopped after ${seconds} seconds.`);
    worker.onerror = (event) => giveUp(`itself failed: ${event.message}`);
    worker.onmessage = ({ data }: MessageEvent<Compiled>) => resolve(data);
    worker.postMessage(
      job,
      "files" in job ? Object.values(job.files).map(({ buffer }) => buffer) : [],
    );
  }).finally(() => clearTimeout(timer));
}

// It is sent bytes, as in WebKit a worker cannot read a Blob from a page on a disk.
async function readyCompiler(progress: Progress): Promise<Worker> {
  if (compiler) return compiler;
  const blobs = await loadAll((share) =>
    progress("Loading the compiler, for the first check…", share),
  );
  const files: Record<string, Bytes> = {};
  for (const [name, blob] of Object.entries(blobs))
    files[name] = new Uint8Array(await blob.arrayBuffer());
  const worker = workerOf(await load("compiler.js"));
  await askCompiler(worker, { files }, secondsToLoad);
  return (compiler = worker);
}

// A file can crash the compiler, or keep it busy for ever. But that is held against the file only if
// it happens twice, and the starter compiles in between.
async function compile(exercise: Exercise, source: Bytes, progress: Progress): Promise<Compiled> {
  const { game, number, starter } = exercise;
  const ask = (worker: Worker, text: Bytes): Promise<Compiled> =>
    askCompiler(worker, { game, number, source: text }, secondsToCompile);
  const first = await readyCompiler(progress);
  progress("Compiling…");
  try {
    return await ask(first, source);
  } catch {
    const second = await readyCompiler(progress);
    await ask(second, await bytesOf(starter));
    return ask(second, source).catch((error: unknown) => ({ log: `error: ${messageOf(error)}` }));
  }
}

async function checkNow(
  exercise: Exercise,
  name: string,
  source: Bytes,
  progress: Progress,
): Promise<Judgement> {
  const looked = await judge(exercise, name, source);
  if (looked.isRefused) return looked;
  const { log, made } = await compile(exercise, source, progress);
  if (!made) return judge(exercise, name, source, log);
  progress("Trying the cases…");
  const key = crypto.getRandomValues(new Uint32Array(2)).join("");
  const job = { program: made, entry: `check${exercise.number}`, inputs: [await bytesOf(key)] };
  let answer = await run(job, looked.secondsAllowed);

  // A computer that was busy, or asleep, gets no further than an endless loop would. But only the
  // loop stops in the same place each time.
  if (answer.ending === "tooSlow") {
    const first = answer;
    answer = await run(job, looked.secondsAllowed);
    if (answer.ending === "tooSlow" && answer.log.length !== first.log.length) {
      answer = await run(job, 5 * looked.secondsAllowed);
    }
  }
  return judge(exercise, name, source, log, { ...answer, key });
}

let queue: Promise<unknown> = Promise.resolve();

// There is one compiler, so checks take turns.
export function check(
  exercise: Exercise,
  name: string,
  source: Bytes,
  progress: Progress,
): Promise<Judgement> {
  const judgement = queue.then(() => checkNow(exercise, name, source, progress));
  queue = judgement.catch(() => undefined);
  return judgement;
}
