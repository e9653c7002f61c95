// The table of marks, for a spreadsheet.
import { flagsOf, markOf, type Row, stateOf, titleOf, type Work, worksIn } from "./gradebook";

// A spreadsheet would take a text that starts with one of these for a formula, a number or a date.
const asText = (text: string): string =>
  `"${text.replace(/^(?=[\s\d=+\-@.＝＋－＠])/, "'").replaceAll('"', '""')}"`;

// Excel takes a file for UTF-8 only if it has the byte order mark. And where the decimal mark is a
// comma, it expects semicolons between the cells.
export function csvOf(rows: Row[], columns: string[], locale: string): string {
  const cellsOf = ([work, ...older]: Work[]): string[] => {
    if (!work) return ["", "", ""];
    const notes = [
      work.judgement?.faults[0] ?? work.trouble ?? "",
      ...(older.length > 0 ? [`[the newest of ${older.length + 1} files]`] : []),
      ...flagsOf(work, rows).map((flag) => `[${flag}]`),
    ];
    return [markOf(work), asText(stateOf(work)), asText(notes.join(" ").trim())];
  };
  const titles = columns
    .map(titleOf)
    .flatMap((title) => [`${title}: mark`, `${title}: state`, `${title}: notes`]);
  const lines = [
    ["Pupil", ...titles, "Doubt about the name"].map(asText),
    ...rows.map((row) => [
      asText(row.label),
      ...columns.flatMap((column) => cellsOf(worksIn(row, column))),
      asText(row.doubts.join(" ")),
    ]),
  ];
  const between = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  return `\uFEFF${lines.map((line) => `${line.join(between)}\r\n`).join("")}`;
}
