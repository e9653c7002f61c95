// Keeps the marks in the browser. Each thing has an entry of its own, so two tabs lose nothing.
import { clear, createStore, del, entries, set, type UseStore } from "idb-keyval";
import { type Book, emptyBook, type Work } from "./gradebook";

type Kind = "works" | "skipped" | "names" | "joins";

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("hittest-marks", "marks"));

export async function keptBook(): Promise<Book> {
  const book = emptyBook();
  for (const [[kind, key], value] of await entries<[Kind, string], unknown>(store())) {
    if (kind === "works") book.works.push(value as Work);
    else book[kind].set(key, value as string);
  }
  book.works.sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  return book;
}

// With no value, it is forgotten.
export const keep = async (kind: Kind, key: string, value?: Work | string): Promise<void> =>
  value === undefined ? del([kind, key], store()) : set([kind, key], value, store());

export const forgetAll = async (): Promise<void> => clear(store());
