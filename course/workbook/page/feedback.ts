// Shows a judgement, to the pupil in a lesson and to the teacher on the marking page.
import { make } from "./dom";
import type { Judgement } from "./exercise";

function stagesOf({ stages }: Judgement): HTMLElement[] {
  return stages.map(({ name, cases, passed }, index) =>
    make(
      "p",
      { className: passed === cases ? "stage done" : "stage" },
      make("span", {}, name ? `Stage ${index + 1}, ${name}` : "Cases passed"),
      make("progress", { max: cases, value: passed, ariaHidden: "true" }),
      make("span", {}, passed === cases ? `all ${cases} ✓` : `${passed} of ${cases}`),
    ),
  );
}

// The picture comes out of the answer's own program. As an image it cannot run or fetch anything.
function pictureOf({ picture }: Judgement): HTMLElement[] {
  const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  return picture ? [make("img", { src, alt: "A drawing of that case", className: "case" })] : [];
}

function quoted(heading: string, lines: string[]): HTMLElement[] {
  const text = make("pre", { tabIndex: 0 }, lines.join("\n"));
  return lines.length > 0 ? [make("p", { className: "label" }, heading), text] : [];
}

export function feedbackOn(judgement: Judgement): HTMLElement {
  const [fault, ...details] = judgement.faults;
  const words = details.map((line) => make("p", { className: "detail" }, line));
  return make(
    "div",
    { className: fault ? "feedback fail" : "feedback pass" },
    make(
      "p",
      { className: "verdict" },
      make("b", {}, fault ? "FAIL" : "PASS"),
      ` ${fault ?? "every case is right."}`,
    ),
    ...stagesOf(judgement),
    make("div", { className: "failure" }, make("div", {}, ...words), ...pictureOf(judgement)),
    make("p", { className: "hint", hidden: !judgement.hint }, judgement.hint),
    ...quoted("The compiler said", judgement.complaints),
    ...quoted("Your code printed", judgement.printed),
  );
}

export function busyWith(words: string, share?: number): HTMLElement {
  const bar = make("progress", {
    ariaLabel: words,
    ...(share === undefined ? {} : { value: share }),
  });
  return make("p", { className: "busy" }, bar, words);
}

export const noticeOf = (...parts: (Node | string)[]): HTMLElement =>
  make("p", { className: "notice" }, ...parts);
