// Works out who handed in each file, from its path and the name inside it. Where that is in doubt,
// it says so.
import type { Exercise } from "./exercise";
import { tidyName } from "./signature";

export interface Clue {
  path: string;
  signature: string;
  exercise?: Exercise;
}

export interface Sender {
  name: string; // or "" if there is none
  account?: string; // in a school's system, by which two pupils of one name are told apart
  scope?: string; // files with one name are one pupil's only if they have this in common too
  version?: number; // higher for a later try, if the system says
  doubt?: string;
}

const folded = (name: string): string[] =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

// As do "Jan N" and "Jan Novák", or that and Canvas's "novakjan".
export function agree(one: string, other: string): boolean {
  const isIn = (a: string[], b: string[]): boolean =>
    a.every((word) =>
      b.some((full) => full === word || (word.length === 1 && full.startsWith(word))),
    );
  const isJoined = (a: string[], b: string[]): boolean =>
    a.length > 1 && b.length === 1 && a.every((word) => b[0]?.includes(word));
  const [ours, theirs] = [folded(one), folded(other)];
  return [isIn, isJoined].some((test) => test(ours, theirs) || test(theirs, ours));
}

const longer = (one: string, other: string): string => (other.length >= one.length ? other : one);

const partsOf = (path: string): string[] => path.normalize().split("/");

function inMoodle(parts: string[]): Sender | undefined {
  const [, name, account] =
    parts.map((part) => /^(.*?)_(\d+)_assignsubmission_/.exec(part)).find(Boolean) ?? [];
  return account
    ? { name: name === "Participant" ? "" : (name ?? ""), account, scope: "Moodle" }
    : undefined;
}

// It renames a file, or the zip that a pupil has put it in. A year and a month are not its numbers.
function inCanvas(parts: string[]): Sender | undefined {
  const pattern = /^([^_\s]+)_(?:late_)?(?!20\d\d_\d\d?_)(\d+)_(?:late_)?(\d+)_/i;
  const renamed = parts.filter(
    (part, i) => i === parts.length - 1 || (i > 0 && /\.zip$/i.test(part)),
  );
  const [, name = "", account, upload] =
    renamed.map((part) => pattern.exec(part)).find(Boolean) ?? [];
  return account ? { name, account, scope: name, version: Number(upload) } : undefined;
}

function inTeams(parts: string[]): Sender | undefined {
  const top = parts.findIndex((part) => /^Submitted files(\.zip)?$/i.test(part));
  const below = parts.slice(top + 1).filter((part) => !/^Submitted files$/i.test(part));
  const at = below.findIndex((part) => /^Version \d+$/i.test(part));
  const name = top >= 0 && below.length > 2 ? below[0] : below[at - 2];
  return name ? { name, account: name, version: Number(below[at]?.slice(8) ?? 0) } : undefined;
}

// The system knows who logged in, so its word stands.
function fromSystem({ path, signature }: Clue): Sender | undefined {
  const parts = partsOf(path);
  const sender = inMoodle(parts) ?? inTeams(parts) ?? inCanvas(parts);
  if (!sender || !signature) return sender;
  const isInSlug =
    sender.scope === sender.name && folded(signature).every((word) => sender.name.includes(word));
  if (!sender.name || isInSlug || agree(sender.name, signature))
    return { ...sender, name: longer(sender.name, signature) };
  return { ...sender, doubt: `A file is signed ${signature}.` };
}

const noNames =
  /^(my ?)?(answers?|homework|main|code|solution|bug|untitled|work|final|late|copy)$/i;

// What is left of a folder's name or a file's, without the exercise's.
function nameIn(part: string, exercise?: Exercise): string {
  const { file, game, number } = exercise ?? {};
  const ours = file
    ? `${file.replace(".cpp", "")}|^${game}$|${game}[-_ ]?${number}|^exercises?( ?${number})?$|^games$|^copy of |`
    : "";
  const name = tidyName(part.replace(new RegExp(`[-_ ]*(${ours}$^)[-_ ]*`, "gi"), " "));
  return noNames.test(name) ? "" : name;
}

const stemOf = (part: string): string => part.replace(/( ?\(\d+\))?(\.cpp)?\.\w{1,4}$/i, "");

interface Guess {
  name: string;
  inFull: string; // with the rest of the path
  isClaim: boolean; // it is a folder's name or comes before " - ", and is no mere name of a file
}

// The first name in the path: NAME/2-circles.cpp, "NAME - anything.cpp" and name.cpp are all NAME's.
function guessFrom(parts: string[], exercise?: Exercise): Guess {
  const folders = parts
    .slice(0, -1)
    .map((part) => nameIn(part.replace(/\.zip$/i, ""), exercise))
    .filter(Boolean);
  const pieces = stemOf(parts.at(-1) ?? "").split(" - ");
  const names = pieces.map((piece) => nameIn(piece, exercise)).filter(Boolean);
  const inFull = [...new Set([...folders, ...names.slice(0, 1)])].join("/");
  const isDashed = pieces.length > 1 && names.length > 0;
  return {
    name: isDashed ? inFull : (folders[0] ?? inFull),
    inFull,
    isClaim: isDashed || folders.length > 0,
  };
}

function fromPath({ signature }: Clue, { name, isClaim }: Guess): Sender {
  if (!signature || (name && agree(name, signature)))
    return { name: isClaim ? longer(name, signature) : signature || name };
  return { name: signature, doubt: isClaim ? `A file came under the name ${name}.` : undefined };
}

// The folders that all of them are in name the class, and not a pupil.
function sharedFolders(clues: Clue[]): string[] {
  const paths = clues.map(({ path }) => partsOf(path).slice(0, -1));
  const [first = []] = paths;
  const parting = first.findIndex((part, i) => paths.some((path) => path[i] !== part));
  return parting < 0 ? first : first.slice(0, parting);
}

// For files that came together. `others` are the paths of those among them that are not answers.
export function sendersOf(clues: Clue[], others: string[] = []): Sender[] {
  const shared = sharedFolders([...clues, ...others.map((path) => ({ path, signature: "" }))]);
  const guesses = clues.map(({ path, exercise }) =>
    guessFrom(partsOf(path).slice(shared.length), exercise),
  );
  const clashes = (i: number): boolean =>
    clues.some(
      ({ exercise }, j) =>
        j !== i && exercise === clues[i]?.exercise && guesses[j]?.name === guesses[i]?.name,
    );
  const folder = nameIn(stemOf(shared.at(-1) ?? ""));
  const mayBeOnePupils =
    folder !== "" && new Set(clues.map(({ exercise }) => exercise)).size === clues.length;
  const isOnePupils = mayBeOnePupils && guesses.every(({ name }) => !name);

  return clues.map((clue, i) => {
    const guess = guesses[i] as Guess;
    const known = fromSystem(clue);
    if (known || clue.signature) return known ?? fromPath(clue, guess);
    if (isOnePupils) return { name: folder, doubt: "This is only the name of the folder." };
    if (clashes(i)) return { name: guess.inFull };
    const beside = guesses.filter(({ name, inFull }) => name === guess.name && inFull !== name);
    const files = [...new Set(beside.map(({ inFull }) => inFull))];
    return {
      name: guess.name,
      scope: mayBeOnePupils && !guess.isClaim ? folder : undefined,
      doubt:
        files.length > 1 ? `These may be different pupils' files: ${files.join(", ")}.` : undefined,
    };
  });
}
