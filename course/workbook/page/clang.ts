// Running clang, which is itself WebAssembly. The page and the script that makes it both use this,
// as a precompiled header works only with the options that it was made with.
import { commands, Exit, type Tree } from "@yowasp/clang";

export interface Compiled {
  log: string;
  made?: Uint8Array<ArrayBuffer>;
}

// This clang's library has no exceptions. Hardened, it makes reading past the end of a list a crash.
const hardened = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
const options = ["-std=c++20", "-fno-exceptions", hardened, "-Icommon", "-Iframe", "-Icourse"];

// Quietly.
export async function loadClang(): Promise<void> {
  await commands["clang++"](undefined, {}, { fetchProgress: () => undefined });
}

export async function clang(words: string[], files: Tree): Promise<Compiled> {
  const decoder = new TextDecoder();
  let log = "";
  const listen = (bytes: Uint8Array | null): void => {
    log += bytes ? decoder.decode(bytes, { stream: true }) : "";
  };
  await loadClang();
  try {
    const after = await commands["clang++"]([...options, ...words, "-o", "made"], files, {
      stdout: listen,
      stderr: listen,
      decodeASCII: false,
    });
    return { log, made: after?.made as Uint8Array<ArrayBuffer> };
  } catch (error) {
    if (error instanceof Exit) return { log };
    throw error;
  }
}

// For a program that has no main, and keeps only what one function needs. With the stack first in
// memory, running off its end is a crash.
export function linking(entry: string): string[] {
  const megabytes = (count: number): number => count * 2 ** 20;
  return [
    "-mexec-model=reactor",
    `-Wl,--export=${entry},--strip-all,--stack-first`,
    `-Wl,-z,stack-size=${megabytes(8)},--max-memory=${megabytes(256)}`,
  ];
}
