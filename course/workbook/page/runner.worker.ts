// Runs one program, where the page can stop it. The program can reach nothing but the open files
// that it is given: 1 and 2 to print to, 3 for its log, and its inputs from 4 on.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Bytes } from "./exercise";

export interface Job {
  program: Bytes;
  entry: string;
  inputs: Bytes[];
}

export type News =
  { kind: "started" | "finished" | "crashed" } | { kind: "printed" | "log"; bytes: Uint8Array };

const noSuchFile = 8; // which tells the program, as it starts, that it has no folders

const tell = (news: News): void => postMessage(news);

function output(kind: "printed" | "log", room: number): ConsoleStdout {
  return new ConsoleStdout((bytes) => {
    if (room > 0 && bytes.length > 0) tell({ kind, bytes: bytes.slice(0, room) });
    room -= Math.max(bytes.length, 10); // many small messages would hold up the page too
  });
}

async function run({ program, entry, inputs }: Job): Promise<void> {
  const input = (bytes: Uint8Array): OpenFile => new OpenFile(new File(bytes, { readonly: true }));
  const printed = output("printed", 400_000);
  const open = [input(new Uint8Array()), printed, printed, output("log", 2_000_000)];
  const wasi = new WASI([], [], [...open, ...inputs.map(input)], { debug: false });
  const { instance } = await WebAssembly.instantiate(program, {
    wasi_snapshot_preview1: { ...wasi.wasiImport, fd_prestat_get: () => noSuchFile },
  });
  tell({ kind: "started" });
  try {
    wasi.initialize(instance as Parameters<WASI["initialize"]>[0]);
    (instance.exports[entry] as () => void)();
    tell({ kind: "finished" });
  } catch {
    tell({ kind: "crashed" });
  }
}

// A failure before the program has started is the browser's.
onmessage = ({ data }: MessageEvent<Job>) => {
  run(data).catch(reportError);
};
