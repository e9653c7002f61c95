// Works out whose each handed-in file is and which exercise it answers, and makes the table of marks.
import type { Exercise, Judgement } from "./exercise";

export interface Model extends Exercise {
  model: string;
}

export interface Work {
  path: string;
  text: string;
  exercise?: Model; // none if the file does not say
  modified: number;
  pupil: string;
  judgement?: Judgement;
  trouble?: string; // why it has no judgement
}

export const titleOf = (exercise?: Exercise): string =>
  exercise ? `${exercise.game} ${exercise.number}` : "other files";

const wordsIn = (text: string): Set<string> => new Set(text.match(/\w+/g));

const functionsIn = (text: string): string[] => text.match(/(?<=^\w+ )my\w+/gm) ?? [];
const functionOf = ({ starter }: Model): string => functionsIn(starter).at(-1) ?? "";

// Such a file would be judged as one answer, and blamed for what the other is meant to call.
export function holdsSeveral(text: string, all: Model[]): boolean {
  const defined = functionsIn(text.replace(/\/\*[^]*?\*\//g, ""));
  return new Set(all.map(functionOf).filter((name) => defined.includes(name))).size > 1;
}

// By the function that it defines, or else by its name or its first line. Three exercises have a
// myStep, and between those it goes by the words that it shares with their starters.
export function exerciseOf(path: string, text: string, all: Model[]): Model | undefined {
  const words = wordsIn(text);
  const isNamed = ({ game, number, file, starter }: Model): boolean =>
    [file, `${game}-${number}`].some((name) => path.toLowerCase().includes(name)) ||
    text.includes(starter.slice(0, starter.indexOf("\n")));
  const score = (exercise: Model): number => {
    const theirs = wordsIn(exercise.starter);
    const likeness = [...theirs].filter((word) => words.has(word)).length / theirs.size;
    return (words.has(functionOf(exercise)) ? 4 : 0) + (isNamed(exercise) ? 2 : 0) + likeness;
  };
  return all.filter((exercise) => score(exercise) >= 2).sort((a, b) => score(b) - score(a))[0];
}

// What is left of each folder's name and of the file's, without the exercise's.
function namesIn({ path, exercise }: Work): string[] {
  const { file, game, number } = exercise ?? {};
  const ours = file
    ? `${file.replace(".cpp", "")}|^${game}$|${game}[-_ ]?${number}|^exercises?( ?${number})?$|^games$|^copy of |`
    : "";
  return path
    .normalize()
    .replace(/( ?\(\d+\))?(\.cpp)?\.\w{1,5}$/i, "")
    .split("/")
    .map((part) => part.replace(new RegExp(`[-_ ]*(${ours}$^)[-_ ]*`, "gi"), ""))
    .filter(Boolean);
}

// A pupil is the first name in the path, in any case: NAME/2-circles.cpp, "NAME - 2-circles.cpp" and
// name.cpp are all NAME's. The rest of the path is added if the pupil signed the file with Save, or if
// two answers would share a cell. If they still would, the newest keeps the name.
export function namePupils(works: Work[]): void {
  const top = works[0]?.path.match(/^[^/]*\//)?.[0] ?? "";
  const shared = works.every(({ path }) => path.startsWith(top)) ? top : "";
  const below = (work: Work): string[] =>
    namesIn({ ...work, path: work.path.slice(shared.length) });
  const inFull = (work: Work): string | undefined =>
    [...new Set(below(work))].join("/") || undefined;
  const sharingWith = (work: Work): Work[] =>
    works.filter(({ pupil, exercise }) => pupil === work.pupil && exercise === work.exercise);

  for (const work of works) {
    const isSigned = / - [23]-[^/]*$/.test(work.path);
    const name = (isSigned ? inFull(work) : below(work)[0]) ?? namesIn(work)[0] ?? "no name";
    work.pupil =
      works.find(({ pupil }) => pupil.toLowerCase() === name.toLowerCase())?.pupil ?? name;
  }
  for (const work of works.filter((each) => sharingWith(each).length > 1)) {
    if (below(work).length > 1) work.pupil = inFull(work) ?? work.pupil;
  }
  for (const work of works) {
    const [, ...older] = sharingWith(work).sort((a, b) => b.modified - a.modified);
    for (const [index, each] of older.entries()) each.pupil += ` (older file ${index + 1})`;
  }
}

const squeezed = (text: string): string => text.replace(/\s/g, "");
const codeOf = (text: string): string => squeezed(text.replace(/\/\/.*|\/\*[^]*?\*\//g, ""));

// Mending a bug rightly gives the model's very code, so there its comments have to be the same too.
export function flagsOf(work: Work, works: Work[]): string[] {
  const { exercise, judgement, text } = work;
  if (!exercise || !judgement || judgement.isRefused) return [];
  if (judgement.isStarter) return ["untouched starter"];
  const essence = exercise.number === 2 ? codeOf : squeezed;
  const flags = essence(text) === essence(exercise.model) ? ["copy of the model answer"] : [];
  const twins = works
    .filter((other) => other !== work && other.text === text)
    .map(({ pupil }) => pupil);
  const more = twins.length > 3 ? ` and ${twins.length - 3} more` : "";
  const doubt = exercise.number === 3 ? " (maybe by chance)" : "";
  return twins.length > 0
    ? [...flags, `identical to ${twins.slice(0, 3).join(", ")}${more}${doubt}`]
    : flags;
}

export interface Table {
  columns: (Model | undefined)[];
  rows: { pupil: string; cells: (Work | undefined)[] }[];
}

export function tableOf(works: Work[], all: Model[]): Table {
  const columns = [...all, undefined].filter((column) =>
    works.some(({ exercise }) => exercise === column),
  );
  const pupils = [...new Set(works.map(({ pupil }) => pupil))].sort(
    new Intl.Collator(undefined, { numeric: true }).compare,
  );
  const rows = pupils.map((pupil) => ({
    pupil,
    cells: columns.map((column) =>
      works.find((work) => work.pupil === pupil && work.exercise === column),
    ),
  }));
  return { columns, rows };
}

// A spreadsheet would take a text that starts with one of these for a formula, a number or a date.
const asText = (text: string): string =>
  `"${text.replace(/^(?=[\s\d=+\-@.＝＋－＠])/, "'").replaceAll('"', '""')}"`;

// Excel takes a file for UTF-8 only if it has the byte order mark. And where the decimal mark is a
// comma, it expects semicolons between the cells.
export function csvOf({ columns, rows }: Table, works: Work[], locale: string): string {
  const cellsOf = (work?: Work): string[] => {
    if (!work) return ["", ""];
    const verdict = work.judgement ? (work.judgement.faults[0] ?? "passed.") : (work.trouble ?? "");
    return [
      String(work.judgement?.percent ?? ""),
      asText([verdict, ...flagsOf(work, works).map((flag) => `[${flag}]`)].join(" ")),
    ];
  };
  const lines = [
    [
      "Pupil",
      ...columns.map(titleOf).flatMap((title) => [`${title}: % passed`, `${title}: notes`]),
    ].map(asText),
    ...rows.map(({ pupil, cells }) => [asText(pupil), ...cells.flatMap(cellsOf)]),
  ];
  const between = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  return `\uFEFF${lines.map((line) => `${line.join(between)}\r\n`).join("")}`;
}
