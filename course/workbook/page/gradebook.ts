// The marks of a class: every file that has been handed in, and the row that each is in.
import { idOf, type Judgement, type Model, type State, textOf } from "./exercise";
import { exerciseOf } from "./recognising";
import { agree, type Sender, sendersOf } from "./senders";
import { signatureIn } from "./signature";
import type { Arrival, Batch, Skipped } from "./unpacking";

export interface Work extends Arrival {
  id: string;
  exercise: string; // as in "asteroids-2", or "" if the file does not say
  sender: Sender;
  row: string;
  added: number; // when it was dropped on the page
  judgement?: Judgement;
  isModel?: boolean;
  trouble?: string; // why it has no judgement
}

export interface Book {
  works: Work[];
  skipped: Map<string, string>; // why, for each path
  names: Map<string, string>; // that the teacher has given to rows
  joins: Map<string, string>; // from a row, to the one that the teacher has put it into
}

export interface Row {
  key: string;
  name: string;
  label: string; // which no other row has
  doubts: string[];
  works: Work[]; // the newest first
}

export const emptyBook = (): Book => ({
  works: [],
  skipped: new Map(),
  names: new Map(),
  joins: new Map(),
});

export const titleOf = (exercise: string): string => exercise.replace("-", " ") || "other files";
export const stateOf = ({ judgement }: Work): State => judgement?.state ?? "not marked";
export const markOf = (work: Work): string =>
  stateOf(work) === "not marked" ? "" : String(work.judgement?.mark);

const fileNameOf = ({ path }: Work): string => path.replace(/.*\//, "");

// Two files with one name for one exercise may be two pupils' or two tries. Only an account tells.
function rowFor(work: Work, works: Work[]): string {
  const { name, account, scope = "" } = work.sender;
  if (account) return `account ${account} ${scope}`;
  if (!name) return `file ${work.id}`;
  for (let number = 1; ; number++) {
    const row = `name ${number} ${name.toLowerCase()} ${scope}`;
    if (
      !work.exercise ||
      !works.some((other) => other.row === row && other.exercise === work.exercise)
    )
      return row;
  }
}

// As when a whole download is dropped again, for the sake of one late file.
function isRepeat(work: Work, earlier: Work): boolean {
  const { name, account, scope, version } = work.sender;
  const isSameFile =
    name || account ? fileNameOf(work) === fileNameOf(earlier) : work.path === earlier.path;
  return (
    isSameFile &&
    name === earlier.sender.name &&
    account === earlier.sender.account &&
    scope === earlier.sender.scope &&
    version === earlier.sender.version &&
    textOf(work.source) === textOf(earlier.source)
  );
}

// What a batch adds to those works.
export function newIn(
  { arrivals, skipped }: Batch,
  earlier: Work[],
  all: Model[],
): { works: Work[]; skipped: Skipped[] } {
  const read = arrivals.map((arrival) => {
    const text = textOf(arrival.source);
    return {
      arrival,
      path: arrival.path,
      signature: signatureIn(text),
      exercise: exerciseOf(arrival.path, text, all),
    };
  });
  const clues = read.filter(({ path, exercise }) => exercise ?? /\.cpp$/i.test(path));
  const notes = read
    .filter((each) => !clues.includes(each))
    .map(({ path }) => ({ path, why: "it has none of the exercises' functions" }));
  const senders = sendersOf(
    clues,
    [...skipped, ...notes].map(({ path }) => path),
  );
  const added = Math.max(Date.now(), ...earlier.map((work) => work.added + 1));
  const works: Work[] = [];
  for (const [i, { arrival, exercise }] of clues.entries()) {
    const work: Work = {
      ...arrival,
      id: `${added}-${i}`,
      exercise: exercise ? idOf(exercise) : "",
      sender: senders[i] as Sender,
      row: "",
      added,
    };
    if (earlier.some((other) => isRepeat(work, other))) continue;
    work.row = rowFor(work, [...earlier, ...works]);
    works.push(work);
  }
  return { works, skipped: [...skipped, ...notes] };
}

export function keyOfRow(row: string, { joins }: Book): string {
  const passed = new Set<string>(); // two tabs could make a circle
  while (joins.has(row) && !passed.has(row)) {
    passed.add(row);
    row = joins.get(row) ?? row;
  }
  return row;
}

const newestFirst = (a: Work, b: Work): number =>
  (b.sender.version ?? 0) - (a.sender.version ?? 0) || b.modified - a.modified || b.added - a.added;

function rowOf(key: string, works: Work[], book: Book): Row {
  const senders = works.filter(({ row }) => row === key).map(({ sender }) => sender);
  const given = book.names.get(key);
  const [found = ""] = senders.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const name =
    given ?? (found || `No name (${senders[0]?.account ?? fileNameOf(works[0] as Work)})`);
  const doubts = [
    ...new Set(senders.flatMap(({ doubt }) => doubt ?? [])),
    ...(found ? [] : ["Nothing says whose this is."]),
  ];
  return { key, name, label: name, doubts: given ? [] : doubts, works: works.sort(newestFirst) };
}

export function rowsOf(book: Book): Row[] {
  const groups = new Map<string, Work[]>();
  for (const work of book.works) {
    const key = keyOfRow(work.row, book);
    groups.set(key, [...(groups.get(key) ?? []), work]);
  }
  const rows = [...groups].map(([key, works]) => rowOf(key, works, book));
  for (const row of rows) {
    const namesakes = rows.filter(({ name }) => name.toLowerCase() === row.name.toLowerCase());
    const fuller = rows.find(
      ({ name }) => name.startsWith(`${row.name} `) && agree(name, row.name),
    );
    if (fuller && row.key.startsWith("name") && !book.names.has(row.key))
      row.doubts.push(`This may be ${fuller.name}.`);
    if (namesakes.length === 1) continue;
    const account = row.works[0]?.sender.account;
    row.label = `${row.name} (${account && account !== row.name ? account : namesakes.indexOf(row) + 1})`;
    row.doubts.push("Another row has this name. If it is the same pupil, join them.");
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return rows.sort((a, b) => compare(a.label, b.label));
}

export const columnsOf = ({ works }: Book, all: Model[]): string[] =>
  [...all.map(idOf), ""].filter((column) => works.some(({ exercise }) => exercise === column));

// The first is the one that counts.
export const worksIn = ({ works }: Row, column: string): Work[] =>
  works.filter(({ exercise }) => exercise === column);

// They name other pupils, so they are only for the teacher.
export function flagsOf(work: Work, rows: Row[]): string[] {
  const { judgement, exercise } = work;
  if (!judgement || judgement.state === "not started" || judgement.state === "not marked")
    return [];
  const isTwin = (other: Work): boolean =>
    other.exercise === exercise && other.judgement?.fingerprint === judgement.fingerprint;
  const twins = rows
    .filter(({ works }) => !works.includes(work) && works.some(isTwin))
    .map(({ label }) => label);
  const more = twins.length > 3 ? ` and ${twins.length - 3} more` : "";
  const doubt = exercise.endsWith("3") ? " (maybe by chance)" : "";
  return [
    ...(work.isModel ? ["copy of the model answer"] : []),
    ...(twins.length > 0 ? [`same code as ${twins.slice(0, 3).join(", ")}${more}${doubt}`] : []),
  ];
}

// Moodle gives a pupil a new number in each assignment. These are the rows that have one name and no
// exercise in common, and so are likely to be one pupil's.
export function likelyJoins(rows: Row[]): [from: string, to: string][] {
  return rows.flatMap((row): [string, string][] => {
    const [first = row, ...others] = rows.filter(({ name }) => name === row.name);
    const columns = [first, ...others].flatMap(({ works }) => [
      ...new Set(works.map(({ exercise }) => exercise)),
    ]);
    return row !== first && new Set(columns).size === columns.length ? [[row.key, first.key]] : [];
  });
}
