// The teacher's page: takes a folder of answers, checks each, and shows the marks and the feedback.
import { check, judge, startOf } from "./checker";
import { button, chooser, download, make, messageOf } from "./dom";
import { type HandedIn, listenForDrops, withPaths } from "./dropping";
import { busyWith, feedbackOn, noticeOf } from "./feedback";
import {
  csvOf,
  exerciseOf,
  flagsOf,
  holdsSeveral,
  type Model,
  namePupils,
  tableOf,
  titleOf,
  type Work,
} from "./gradebook";

const mostFiles = 600;
const place = document.getElementById("gradebook") as HTMLElement;
const exercises = JSON.parse(place.dataset.exercises ?? "") as Model[];
const status = make("div", { role: "status" });
const marks = make("div", { className: "marks" });
const sheets = make("div");
let latest: HandedIn[] = [];

function cellOf(work: Work | undefined, works: Work[]): HTMLElement {
  if (!work) return make("td");
  const { judgement, trouble } = work;
  if (!judgement && !trouble) return make("td", {}, "…");
  const link = make(
    "a",
    { href: `#file-${works.indexOf(work)}` },
    judgement ? `${judgement.percent}%` : "not marked",
  );
  const notes = judgement?.picture === "" ? judgement.faults.slice(0, 1) : [];
  const flags = flagsOf(work, works).map((flag) => make("mark", {}, flag));
  const className = judgement?.faults.length === 0 ? "pass" : "fail";
  return make("td", { className }, link, ...notes.map((note) => make("small", {}, note)), ...flags);
}

function showMarks(works: Work[]): void {
  const { columns, rows } = tableOf(works, exercises);
  const head = make(
    "tr",
    {},
    ...["Pupil", ...columns.map(titleOf)].map((title) => make("th", { scope: "col" }, title)),
  );
  const body = rows.map(({ pupil, cells }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, pupil),
      ...cells.map((work) => cellOf(work, works)),
    ),
  );
  marks.replaceChildren(make("table", {}, make("thead", {}, head), make("tbody", {}, ...body)));
}

// On paper, each pupil's first starts a new side.
function sheetOf(work: Work, index: number, isFirst: boolean): HTMLElement {
  const { pupil, exercise, path, text, judgement, trouble } = work;
  const code = judgement?.isRefused === false ? [make("pre", { tabIndex: 0 }, text)] : [];
  return make(
    "section",
    { id: `file-${index}`, className: isFirst ? "sheet first" : "sheet" },
    make("h3", {}, `${pupil}: ${titleOf(exercise)}`),
    judgement ? feedbackOn(judgement) : noticeOf(trouble ?? ""),
    make("details", {}, make("summary", {}, path), ...code),
  );
}

async function markOne(work: Work, file: File, words: string, share: number): Promise<void> {
  if (holdsSeveral(work.text, exercises)) {
    work.trouble =
      "It holds more than one exercise, so it was not marked. Give each a file of its own.";
    return;
  }
  try {
    const source = await startOf(file);
    const judgement = work.exercise
      ? await check(work.exercise, file.name, source, (doing, loaded) => {
          status.replaceChildren(
            loaded === undefined ? busyWith(words, share) : busyWith(doing, loaded),
          );
        })
      : await judge(file.name, source);
    if (work.exercise || judgement.isRefused) work.judgement = judgement;
    else work.trouble = "It has none of the exercises' functions, so it was not marked.";
  } catch (error) {
    work.trouble = `It could not be marked. ${messageOf(error)}`;
  }
}

async function mark(given: HandedIn[]): Promise<void> {
  const files = given.filter(([path]) => !/(^|\/)(\.|Thumbs\.db$|desktop\.ini$)/i.test(path));
  if (files.length === 0 || files.length > mostFiles) {
    status.replaceChildren(
      noticeOf(
        `This page takes from 1 to ${mostFiles} files, and that is ${files.length === 0 ? "none" : "more"}.`,
      ),
    );
    return;
  }
  latest = files;
  const jobs = await Promise.all(
    files.map(async ([path, file]) => {
      const text = new TextDecoder()
        .decode(await startOf(file).catch(() => undefined))
        .replaceAll("\r", "");
      const work: Work = {
        path,
        text,
        exercise: exerciseOf(path, text, exercises),
        modified: file.lastModified,
        pupil: "",
      };
      return { work, file };
    }),
  );
  const works = jobs.map(({ work }) => work);
  namePupils(works);
  sheets.replaceChildren();
  for (const [index, { work, file }] of jobs.entries()) {
    showMarks(works);
    await markOne(work, file, `Marking file ${index + 1} of ${jobs.length}…`, index / jobs.length);
    if (latest !== files) return; // another folder has been dropped
  }
  showMarks(works);
  const table = tableOf(works, exercises);
  const inOrder = table.rows.flatMap(({ cells }) => cells).filter((work) => work !== undefined);
  sheets.replaceChildren(
    make("h2", {}, "Feedback"),
    ...inOrder.map((work, i) =>
      sheetOf(work, works.indexOf(work), work.pupil !== inOrder[i - 1]?.pupil),
    ),
  );
  const save = (): void =>
    download("marks.csv", csvOf(table, works, navigator.language), "text/csv");
  const count = works.length === 1 ? "1 file is" : `${works.length} files are`;
  status.replaceChildren(noticeOf(`${count} done. `, button("Save as CSV", save, "main")));
}

const folderInput = listenForDrops((files) =>
  files.then(mark, () => {
    status.replaceChildren(
      noticeOf("That could not be read. Put it all in one folder, and drop that."),
    );
  }),
);

const chosen = (files: File[]): Promise<void> => mark(withPaths(files));
const choosers = [
  button("Choose a folder", () => folderInput.click()),
  chooser("Choose files", { multiple: true }, chosen),
];
const zone = make(
  "div",
  { className: "drop" },
  make("p", {}, "Drop a folder of handed-in files here"),
  ...choosers,
);
place.replaceChildren(zone, status, marks, sheets);
