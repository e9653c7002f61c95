// The table of marks, and the box in which a row is renamed or joined to another.
import { button, make } from "./dom";
import { flagsOf, markOf, type Row, stateOf, titleOf, worksIn } from "./gradebook";

export const linkTo = ({ key }: Row): string => `#pupil=${encodeURIComponent(key)}`;

function cellsOf(row: Row, column: string, rows: Row[]): HTMLElement[] {
  const [work, ...older] = worksIn(row, column);
  if (!work) return [make("td"), make("td")];
  if (!work.judgement && !work.trouble) return [make("td", {}, "…"), make("td")];
  const state = stateOf(work);
  const className = state.replaceAll(" ", "-");
  const isPlain = work.judgement?.picture !== "" || state === "does not compile";
  const notes = [
    ...(isPlain ? [] : (work.judgement?.faults.slice(0, 1) ?? [])),
    ...(older.length > 0 ? [`the newest of ${older.length + 1} files`] : []),
  ];
  return [
    make("td", { className: `mark ${className}` }, markOf(work)),
    make(
      "td",
      { className },
      make("span", {}, state),
      ...notes.map((note) => make("small", {}, note)),
      ...flagsOf(work, rows).map((flag) => make("mark", {}, flag)),
    ),
  ];
}

export function tableOf(rows: Row[], columns: string[], edit?: (row: Row) => unknown): HTMLElement {
  const head = [
    make(
      "tr",
      {},
      make("th", { scope: "col", rowSpan: 2 }, "Pupil"),
      ...columns.map((column) => make("th", { scope: "colgroup", colSpan: 2 }, titleOf(column))),
    ),
    make(
      "tr",
      {},
      ...columns
        .flatMap(() => ["Mark", "State"])
        .map((title) => make("th", { scope: "col" }, title)),
    ),
  ];
  const body = rows.map((row) => {
    const name = make("th", { scope: "row" }, make("a", { href: linkTo(row) }, row.label));
    if (edit)
      name.append(
        Object.assign(
          button("Edit", () => edit(row)),
          { ariaLabel: `Rename or join ${row.label}` },
        ),
      );
    name.append(...row.doubts.map((doubt) => make("mark", {}, doubt)));
    return make("tr", {}, name, ...columns.flatMap((column) => cellsOf(row, column, rows)));
  });
  return make("table", {}, make("thead", {}, ...head), make("tbody", {}, ...body));
}

// A side of paper is wide enough for four exercises.
export const tablesForPaper = (rows: Row[], columns: string[]): HTMLElement[] =>
  columns.flatMap((_, i) => (i % 4 === 0 ? [tableOf(rows, columns.slice(i, i + 4))] : []));

export interface RowChanges {
  rename: (name: string) => void;
  join: (key: string) => void;
  part?: () => void; // if others have been joined to it
}

export function editRow(row: Row, rows: Row[], { rename, join, part }: RowChanges): void {
  const name = make("input", { value: row.name, ariaLabel: "The pupil's name" });
  const others = rows.filter(({ key }) => key !== row.key);
  const other = make(
    "select",
    { ariaLabel: "The row to join" },
    ...others.map(({ key, label }) => make("option", { value: key }, label)),
  );
  other.value =
    (others.find((each) => each.name.toLowerCase() === row.name.toLowerCase()) ?? others[0])?.key ??
    "";
  const andClose = (change: () => void) => (): void => {
    box.close();
    change();
  };
  const renameIt = andClose(() => rename(name.value));
  name.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    renameIt();
  };
  const box: HTMLDialogElement = make(
    "dialog",
    { ariaLabel: "Rename or join", onclose: () => box.remove() },
    make("h3", {}, row.label),
    make("ul", {}, ...row.works.map(({ path }) => make("li", {}, path))),
    make("p", {}, name, button("Rename", renameIt, "main")),
    make(
      "p",
      { hidden: others.length === 0 },
      other,
      button(
        "Join that row",
        andClose(() => join(other.value)),
      ),
    ),
    make(
      "p",
      {},
      ...(part ? [button("Part the joined rows", andClose(part))] : []),
      button("Cancel", () => box.close()),
    ),
  );
  document.body.append(box);
  box.showModal();
}
