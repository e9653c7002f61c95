// A pupil's feedback. It names nobody else, so it can be handed back.
import { download, make } from "./dom";
import { textOf } from "./exercise";
import { feedbackOn, noticeOf } from "./feedback";
import { markOf, type Row, stateOf, titleOf, type Work, worksIn } from "./gradebook";
import { withoutSignature } from "./signature";

declare const styleOfPages: string; // make/main.ts fills this in

function sheetOf(row: Row, work: Work): HTMLElement {
  const { exercise, judgement, trouble = "It has not been marked yet." } = work;
  const counts = worksIn(row, exercise)[0] === work;
  const mark = markOf(work) ? `Mark ${markOf(work)}, ${stateOf(work)}` : "Not marked";
  const code = withoutSignature(textOf(work.source)).replace(/^(\/\/.*\n|\n)*/, ""); // without the task
  return make(
    "section",
    { className: "sheet" },
    make("h3", {}, `${row.label}: ${titleOf(exercise)}`),
    make("p", { className: "label" }, counts ? mark : `${mark}. A newer file counts in its place.`),
    judgement ? feedbackOn(judgement) : noticeOf(trouble),
    make("pre", { tabIndex: 0, hidden: judgement?.state === "not marked" }, code.slice(0, 20_000)),
  );
}

export function sheetsOf(row: Row, columns: string[]): HTMLElement[] {
  return columns.flatMap((column) => worksIn(row, column)).map((work) => sheetOf(row, work));
}

// Each file has one side, and a blank side makes up an odd number. So the next pupil starts on a new
// sheet of paper, which not every browser would see to if it were only asked.
export function sidesOf(row: Row, columns: string[]): HTMLElement[] {
  const sheets = sheetsOf(row, columns);
  return sheets.length % 2 === 0
    ? sheets
    : [...sheets, make("section", { className: "sheet" }, "\u00A0")];
}

export function saveFeedback(row: Row, columns: string[]): void {
  const page = document.implementation.createHTMLDocument(`Feedback for ${row.label}`);
  const encoding = make("meta");
  encoding.setAttribute("charset", "utf-8");
  page.head.prepend(encoding);
  page.head.append(make("style", {}, styleOfPages));
  page.body.append(make("main", {}, ...sheetsOf(row, columns)));
  download(
    `${row.label} - feedback.html`,
    `<!doctype html>${page.documentElement.outerHTML}`,
    "text/html",
  );
}
