// Loads the compiler and its files. A page that is opened from a disk cannot fetch anything, but it
// can load scripts. So each file is gzipped and cut into parts, and each part is a script that
// hands its own element some base64.
import { make } from "./dom";

declare const partsOfFiles: Record<string, number>; // make/main.ts fills this in

export type Files = Record<string, Blob>;

// The folder is beside the pages' own.
const folder = new URL("../data/", location.href);
const loading = new Map<string, Promise<Blob>>();
const partsInAll = Object.values(partsOfFiles).reduce((sum, parts) => sum + parts);
let partsLoaded = 0;

async function loadPart(name: string, onProgress?: (share: number) => void): Promise<Blob> {
  const script = make("script", { src: new URL(name, folder).href });
  const base64 = await new Promise<string | undefined>((resolve) => {
    script.onload = script.onerror = () => resolve(script.dataset.part);
    document.head.append(script);
  });
  script.remove();
  if (!base64) throw new Error(`The workbook's file data/${name} is missing or cut short.`);
  onProgress?.(++partsLoaded / partsInAll);
  return (await fetch(`data:;base64,${base64}`)).blob();
}

async function unpack(name: string, onProgress?: (share: number) => void): Promise<Blob> {
  const parts: Blob[] = [];
  for (let i = 0; i < (partsOfFiles[name] ?? 0); i++) {
    parts.push(await loadPart(`${name}.${i}.js`, onProgress));
  }
  return new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

export function load(name: string, onProgress?: (share: number) => void): Promise<Blob> {
  const file = loading.get(name) ?? unpack(name, onProgress);
  loading.set(name, file);
  file.catch(() => loading.delete(name)); // so that the next Check tries again
  return file;
}

export async function loadAll(onProgress: (share: number) => void): Promise<Files> {
  const entries = Object.keys(partsOfFiles).map(async (name) => [
    name,
    await load(name, onProgress),
  ]);
  await Promise.allSettled(entries); // or progress would still be coming in after a failure
  return Object.fromEntries(await Promise.all(entries)) as Files;
}
