// Inside the compiler's worker. Clang asks for its files with fetch(), and gets them from here.
import type { Bytes } from "./exercise";

export const files: Record<string, Bytes> = {};

export function file(name: string): Bytes {
  if (!files[name]) throw new Error(`The workbook has no ${name}.`);
  return files[name];
}

// This must be done before clang's script is run, as that keeps hold of fetch.
globalThis.fetch = (address) => {
  const body = file((address as URL).pathname.slice(1));
  return Promise.resolve(new Response(body, { headers: { "content-type": "application/wasm" } }));
};
