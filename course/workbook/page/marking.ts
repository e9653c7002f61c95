// The teacher's page: takes handed-in files, checks each, and shows the marks and the feedback.
import { bytesOf, check, judge, type Progress } from "./checker";
import { csvOf } from "./csv";
import { button, chooser, download, make, messageOf } from "./dom";
import { type HandedIn, listenForDrops, withPaths } from "./dropping";
import { idOf, type Model, textOf } from "./exercise";
import { busyWith, noticeOf } from "./feedback";
import {
  columnsOf,
  emptyBook,
  keyOfRow,
  likelyJoins,
  newIn,
  type Row,
  rowsOf,
  type Work,
} from "./gradebook";
import { forgetAll, keep, keptBook } from "./kept-marks";
import { editRow, tableOf, tablesForPaper } from "./marks-table";
import { holdsSeveral } from "./recognising";
import { saveFeedback, sheetsOf, sidesOf } from "./sheets";
import { tidyName, withoutSignature } from "./signature";
import { unpacked } from "./unpacking";

const mostFiles = 600;
const place = document.getElementById("gradebook") as HTMLElement;
const exercises = JSON.parse(place.dataset.exercises ?? "") as Model[];
const status = make("div", { role: "status" });
const warning = make("div", { role: "alert" });
const view = make("div", { className: "view" });
const paper = make("div", { className: "paper" });
let book = emptyBook();
let isMarking = false;

// Works that the browser failed on. That is not kept, so they are tried again.
const unlucky = new Set<Work>();

const warn = (words: string): void => warning.replaceChildren(noticeOf(words));
const notKept = (): void =>
  warn("This browser is not keeping the marks. Save them as CSV before you leave the page.");

function note(kind: "skipped" | "names" | "joins", key: string, value?: string): void {
  if (value === undefined) book[kind].delete(key);
  else book[kind].set(key, value);
  keep(kind, key, value).catch(notKept);
}

function edit(row: Row): void {
  const andShow =
    <Given extends unknown[]>(change: (...given: Given) => void) =>
    (...given: Given): void => {
      change(...given);
      show();
    };
  const joined = [...book.joins.keys()].filter((key) => keyOfRow(key, book) === row.key);
  editRow(row, rowsOf(book), {
    rename: andShow((name: string) => note("names", row.key, tidyName(name) || undefined)),
    join: andShow((key: string) => note("joins", row.key, key)),
    part:
      joined.length > 0 ? andShow(() => joined.forEach((key) => note("joins", key))) : undefined,
  });
}

function offerToJoin(rows: Row[]): HTMLElement[] {
  const joins = likelyJoins(rows);
  const joinAll = (): void => {
    for (const [from, to] of joins) note("joins", from, to);
    show();
  };
  const words = "Some rows have one name, and no exercise in common.";
  return joins.length > 0
    ? [make("p", { className: "actions" }, words, button("Join them all", joinAll))]
    : [];
}

function skippedFiles(): HTMLElement[] {
  const lines = [...book.skipped].map(([path, why]) => make("li", {}, `${path}: ${why}.`));
  return lines.length > 0
    ? [
        make(
          "details",
          { className: "skipped", open: true },
          make("summary", {}, `Skipped: ${lines.length}`),
          make("ul", {}, ...lines),
        ),
      ]
    : [];
}

const chosenRow = (rows: Row[]): Row | undefined =>
  rows.find(({ key }) => new URLSearchParams(location.hash.slice(1)).get("pupil") === key);

function show(): void {
  const rows = rowsOf(book);
  const columns = columnsOf(book, exercises);
  const alone = chosenRow(rows);
  place.classList.toggle("alone", alone !== undefined);
  if (alone) {
    const buttons = [
      button("Back to the class", () => (location.hash = "")),
      button("Print", () => print()),
      button("Save", () => saveFeedback(alone, columns)),
    ];
    view.replaceChildren(
      make("p", { className: "actions" }, ...buttons),
      ...sheetsOf(alone, columns),
    );
  } else {
    view.replaceChildren(
      make("div", { className: "marks", hidden: rows.length === 0 }, tableOf(rows, columns, edit)),
      ...offerToJoin(rows),
      ...skippedFiles(),
    );
  }
}

// The table comes last, or it could share a sheet with the first pupil.
function fillPaper(): void {
  const rows = rowsOf(book);
  const columns = columnsOf(book, exercises);
  const table = make("div", { className: "marks" }, ...tablesForPaper(rows, columns));
  paper.replaceChildren(
    ...(chosenRow(rows) ? [] : [...rows.flatMap((row) => sidesOf(row, columns)), table]),
  );
}

function showDone(): void {
  const save = (): void =>
    download(
      "marks.csv",
      csvOf(rowsOf(book), columnsOf(book, exercises), navigator.language),
      "text/csv",
    );
  const count = book.works.length === 1 ? "1 file is" : `${book.works.length} files are`;
  const buttons = [
    button("Save as CSV", save, "main"),
    button("Print", () => print()),
    button("Clear the marks", clear),
  ];
  if (unlucky.size > 0) buttons.push(button("Try the unmarked again", tryAgain));
  status.replaceChildren(
    make(
      "p",
      { className: "actions", hidden: book.works.length + book.skipped.size === 0 },
      `${count} done.`,
      ...buttons,
    ),
  );
}

// Mending a bug rightly gives the model's very code, so there its comments have to be the same too.
async function isModel(work: Work, exercise: Model): Promise<boolean> {
  const squeezed = (text: string): string => withoutSignature(text).replace(/\s/g, "");
  if (work.judgement?.state !== "right") return false;
  if (exercise.number === 3) return squeezed(textOf(work.source)) === squeezed(exercise.model);
  return (
    work.judgement.fingerprint ===
    (await judge(exercise, "", await bytesOf(exercise.model))).fingerprint
  );
}

async function markOne(work: Work, progress: Progress): Promise<void> {
  const exercise = exercises.find((each) => idOf(each) === work.exercise);
  if (!exercise && work.source.length > 100_000) {
    work.trouble = "It is over the limit of 100 kB, so it was not marked.";
  } else if (!exercise) {
    work.trouble = "It has none of the exercises' functions, so it was not marked.";
  } else if (holdsSeveral(textOf(work.source), exercises)) {
    work.trouble =
      "It holds more than one exercise, so it was not marked. Give each a file of its own.";
  } else {
    work.judgement = await check(exercise, exercise.file, work.source, progress);
    work.isModel = await isModel(work, exercise);
  }
}

async function markTheRest(): Promise<void> {
  if (isMarking) return;
  isMarking = true;
  const waiting = (): Work[] =>
    book.works.filter(({ judgement, trouble }) => !judgement && !trouble);
  for (let [work] = waiting(); work; [work] = waiting()) {
    const done = book.works.length - waiting().length;
    const progress: Progress = (doing, loaded) =>
      status.replaceChildren(
        loaded === undefined
          ? busyWith(`Marking file ${done + 1} of ${book.works.length}…`, done / book.works.length)
          : busyWith(doing, loaded),
      );
    progress("");
    if (!chosenRow(rowsOf(book))) show();
    try {
      await markOne(work, progress);
      if (book.works.includes(work)) await keep("works", work.id, work).catch(notKept);
    } catch (error) {
      work.trouble = `It was not marked, through no fault of the pupil's. ${messageOf(error)}`;
      unlucky.add(work);
    }
  }
  isMarking = false;
  show();
  showDone();
}

function tryAgain(): Promise<void> {
  for (const work of unlucky) work.trouble = work.judgement = undefined;
  unlucky.clear();
  return markTheRest();
}

function clear(): void {
  if (!confirm("Clear all the marks and files from this browser?")) return;
  book = emptyBook();
  unlucky.clear();
  forgetAll().catch(notKept);
  warning.replaceChildren();
  show();
  showDone();
}

const restored = keptBook().then((kept) => (book = kept), notKept);

async function take(given: Promise<HandedIn[]> | HandedIn[]): Promise<void> {
  warning.replaceChildren();
  try {
    const batches = await unpacked(await given);
    await restored;
    const inOtherTabs = (await keptBook().catch(emptyBook)).works;
    book.works.push(...inOtherTabs.filter((kept) => !book.works.some(({ id }) => id === kept.id)));
    const works = [...book.works];
    const skipped = [];
    for (const batch of batches) {
      if (batch.arrivals.length > 2 * mostFiles)
        throw new Error(`The table takes up to ${mostFiles} files.`);
      const added = newIn(batch, works, exercises);
      works.push(...added.works);
      skipped.push(...added.skipped);
    }
    if (works.length > mostFiles) throw new Error(`The table takes up to ${mostFiles} files.`);
    if (works.length === book.works.length) warn("There was no new answer in that.");
    for (const work of works.slice(book.works.length)) keep("works", work.id, work).catch(notKept);
    for (const { path, why } of skipped) note("skipped", path, why);
    book.works = works;
  } catch (error) {
    warn(
      `Nothing was added. ${error instanceof DOMException ? "Put it all in one folder, and drop that." : messageOf(error)}`,
    );
  }
  await markTheRest();
}

const folderInput = listenForDrops(take);
const zone = make(
  "div",
  { className: "drop" },
  make("p", {}, "Drop handed-in files, a folder or a zip here"),
  button("Choose a folder", () => folderInput.click()),
  chooser("Choose files", { multiple: true }, (files) => take(withPaths(files))),
);
place.replaceChildren(zone, warning, status, view, paper);
addEventListener("hashchange", show);
addEventListener("beforeprint", fillPaper);
void restored.then(markTheRest);
