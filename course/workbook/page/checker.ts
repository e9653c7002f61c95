// Takes an answer through the same steps as scripts/exercise: look, compile, run and judge.
// The cases and the words of the verdict are all in the C++.
import type { Compiled } from "./clang";
import type { Job as CompilerJob } from "./compiler.worker";
import { load, loadAll } from "./data";
import type { Bytes, Exercise, Judgement } from "./exercise";
import type { Job, News } from "./runner.worker";

interface Run {
  ending: "finished" | "crashed" | "tooSlow";
  log: Bytes;
  printed: Bytes;
}

// Says what is going on. There is a share while the compiler loads.
export type Progress = (words: string, share?: number) => void;

const secondsToCompile = 40;

export const bytesOf = async (...parts: (Blob | Uint8Array | string)[]): Promise<Bytes> =>
  new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer());

// It is more than the judge accepts, so a film that is handed in need not be read.
export const startOf = (file: File): Promise<Bytes> => bytesOf(file.slice(0, 200_000));

const workerOf = (script: Blob): Worker =>
  new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

async function run(job: Job, seconds: number): Promise<Run> {
  const worker = workerOf(await load("runner.js"));
  const heard = { log: [] as Uint8Array[], printed: [] as Uint8Array[] };
  const ending = await new Promise<Run["ending"]>((resolve, reject) => {
    worker.onerror = () => reject(new Error("This browser would not run the checker."));
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ("bytes" in data) heard[data.kind].push(data.bytes);
      else if (data.kind === "started") setTimeout(resolve, 1000 * seconds, "tooSlow");
      else resolve(data.kind);
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
  return { ending, log: await bytesOf(...heard.log), printed: await bytesOf(...heard.printed) };
}

// With only a name and a source, it says whether the file is worth compiling.
export async function judge(
  name: string,
  source: Bytes,
  log = "",
  answer?: Run,
): Promise<Judgement> {
  const given = [name, source, log, answer?.ending, answer?.log, answer?.printed];
  const inputs = await Promise.all(given.map((input) => bytesOf(input ?? "")));
  const program = await bytesOf(await load("judge.wasm"));
  const judged = await run({ program, entry: "judge", inputs }, secondsToCompile);
  if (judged.ending !== "finished") throw new Error("The judge did not finish.");
  return JSON.parse(new TextDecoder().decode(judged.log)) as Judgement;
}

let compiler: Worker | undefined;

// A file can crash the compiler, or keep it busy for ever. The next file then gets a new one.
async function compile(job: CompilerJob): Promise<Compiled> {
  const worker = (compiler ??= workerOf(await load("compiler.js")));
  let timer = 0;
  return new Promise<Compiled>((resolve) => {
    const giveUp = (why: string): void => {
      worker.terminate();
      compiler = undefined;
      resolve({ log: `error: the compiler ${why}` });
    };
    timer = window.setTimeout(
      giveUp,
      1000 * secondsToCompile,
      `was stopped after ${secondsToCompile} seconds`,
    );
    worker.onerror = (event) => giveUp(`itself failed: ${event.message}`);
    worker.onmessage = ({ data }: MessageEvent<Compiled>) => resolve(data);
    worker.postMessage(job);
  }).finally(() => clearTimeout(timer));
}

async function checkNow(
  { game, number }: Exercise,
  name: string,
  source: Bytes,
  progress: Progress,
): Promise<Judgement> {
  const looked = await judge(name, source);
  if (looked.isRefused) return looked;
  const files = await loadAll((share) =>
    progress("Loading the compiler, for the first check…", share),
  );
  progress("Compiling…");
  const { log, made } = await compile({ files, game, number, source });
  if (!made) return judge(name, source, log);
  progress("Trying the cases…");
  const job = { program: made, entry: `check${number}`, inputs: [] };
  return judge(name, source, log, await run(job, looked.secondsAllowed));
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
