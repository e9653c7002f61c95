// Opens the zips among some handed-in files, and sets aside all that cannot be an answer.
import {
  BlobReader,
  configure,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { bytesOf, startOf } from "./checker";
import type { HandedIn } from "./dropping";
import type { Bytes } from "./exercise";

configure({ useWebWorkers: false });

export interface Arrival {
  path: string;
  source: Bytes;
  modified: number;
}

export interface Skipped {
  path: string;
  why: string;
}

// What came together, from one folder or one zip.
export interface Batch {
  arrivals: Arrival[];
  skipped: Skipped[];
}

interface Item {
  path: string;
  size: number;
  modified: number;
  read: () => Promise<Blob>;
}

const mostItems = 5000;
const longestAnswer = 200_000; // bytes: more than the judge accepts, which then says so
const largestInnerZip = 50_000_000;
const deepestZip = 3;

const isZip = (path: string): boolean => /\.zip$/i.test(path);
const isClutter = (path: string): boolean =>
  /(^|\/)(\.[^./]|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i.test(path);

// The library stops at an entry that turns out longer than it claimed to be.
function itemOf(zip: string, entry: FileEntry): Item {
  const read = async (): Promise<Blob> => new Blob([await entry.arrayBuffer()]);
  const path = `${zip}/${entry.filename.replaceAll("\\", "/")}`;
  return { path, size: entry.uncompressedSize, modified: entry.lastModDate.getTime(), read };
}

function whyNoAnswer({ path }: Item): string | undefined {
  if (/(^|\/)Working files\//i.test(path)) return "it is a working file, and was not handed in";
  if (/\.(png|jpe?g|gif|bmp|webp|heic|svg)$/i.test(path)) return "it is a picture";
  if (/\.pdf$/i.test(path)) return "it is a PDF";
  return /(\.(cpp|cc|cxx|c\+\+|c|h|hpp|txt)|(^|\/)[^./]*)$/i.test(path)
    ? undefined
    : "it is not C++";
}

async function batchOf(given: Item[]): Promise<Batch> {
  const batch: Batch = { arrivals: [], skipped: [] };
  const waiting = given.map((item) => ({ item, depth: 0 }));
  for (const { item, depth } of waiting) {
    const { path, size, modified } = item;
    const skip = (why: string): unknown => batch.skipped.push({ path, why });
    if (waiting.length > mostItems)
      throw new Error(`That is over the limit of ${mostItems} files.`);
    if (isClutter(path)) continue;
    try {
      const why = whyNoAnswer(item);
      if (isZip(path) && depth < deepestZip && (depth === 0 || size <= largestInnerZip)) {
        for (const entry of await new ZipReader(new BlobReader(await item.read())).getEntries()) {
          if (!entry.directory) waiting.push({ item: itemOf(path, entry), depth: depth + 1 });
        }
      } else if (why) {
        skip(isZip(path) ? "it is a zip that is too large, or too deep in others" : why);
      } else {
        const isHuge = depth > 0 && size > longestAnswer;
        const source = await (isHuge
          ? bytesOf(" ".repeat(longestAnswer))
          : startOf(await item.read()));
        batch.arrivals.push({ path, source, modified });
      }
    } catch {
      skip("it could not be read; it may be damaged, or have a password");
    }
  }
  return batch;
}

// Each zip that is dropped by itself is a download of its own.
export function unpacked(given: HandedIn[]): Promise<Batch[]> {
  const items = given.map(([path, file]): Item => ({
    path,
    size: file.size,
    modified: file.lastModified,
    read: () => Promise.resolve(file),
  }));
  const isDownload = ({ path }: Item): boolean => isZip(path) && !path.includes("/");
  const groups = [
    items.filter((item) => !isDownload(item)),
    ...items.filter(isDownload).map((zip) => [zip]),
  ];
  return Promise.all(groups.map((group) => batchOf(group)));
}
