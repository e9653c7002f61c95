// Takes files and folders that are dropped anywhere on the page.
import { make } from "./dom";

export type HandedIn = [path: string, file: File];

export const withPaths = (files: Iterable<File>): HandedIn[] =>
  [...files].map((file) => [file.webkitRelativePath || file.name, file]);

async function inEntry(entry: FileSystemEntry): Promise<HandedIn[]> {
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    return [[entry.fullPath.slice(1), await new Promise<File>(file.file.bind(file))]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: HandedIn[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (some.length === 0) return found;
    for (const inner of some) found.push(...(await inEntry(inner)));
  }
}

// On a page that is opened from a disk, Chromium will not let a script read a folder's entries, and
// its handles leave out files with odd names. So one folder is left to fall on an input, which covers
// the page during a drag. That input is given back, for a button to use as well.
export function listenForDrops(take: (files: Promise<HandedIn[]>) => unknown): HTMLInputElement {
  const cover = make("input", {
    type: "file",
    webkitdirectory: true,
    hidden: true,
    className: "cover",
  });
  cover.onchange = () => {
    take(Promise.resolve(withPaths(cover.files ?? [])));
    cover.value = "";
  };
  document.body.append(cover);
  addEventListener(
    "dragenter",
    ({ dataTransfer }) => (cover.hidden = !dataTransfer?.types.includes("Files")),
  );
  cover.ondragleave = () => (cover.hidden = true);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    setTimeout(() => (cover.hidden = true));
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? [],
    );
    const hasFolder = entries.some(({ isDirectory }) => isDirectory);
    if (hasFolder && entries.length === 1 && event.target === cover) return;
    event.preventDefault();
    const inFolders = async (): Promise<HandedIn[]> =>
      (await Promise.all(entries.map(inEntry))).flat();
    take(hasFolder ? inFolders() : Promise.resolve(withPaths(event.dataTransfer?.files ?? [])));
  });
  return cover;
}
