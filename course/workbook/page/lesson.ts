// Turns each exercise of a lesson, which comes as its starter in a <pre>, into an editor with buttons.
import { bytesOf, check, judge, startOf } from "./checker";
import { button, chooser, download, make, messageOf } from "./dom";
import { editorOf, markLines, replaceText } from "./editor";
import type { Exercise } from "./exercise";
import { busyWith, feedbackOn, noticeOf } from "./feedback";

// A browser can be set to keep nothing, and then even a look at its storage fails.
function kept(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function keep(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function nameBox(): HTMLInputElement {
  const box = make("input", {
    name: "pupil",
    placeholder: "Your name",
    ariaLabel: "Your name, for the saved file",
  });
  box.value = kept("hittest/name") ?? "";
  box.oninput = () => {
    keep("hittest/name", box.value);
    for (const other of document.getElementsByName("pupil"))
      (other as HTMLInputElement).value = box.value;
  };
  return box;
}

function setUp(place: HTMLElement): void {
  const exercise = JSON.parse(place.dataset.exercise ?? "") as Exercise;
  const { game, number, file, starter } = exercise;
  const key = `hittest/${game}/${number}`;
  const onPaper = make("pre", { className: "on-paper" }, kept(key) ?? starter);
  const notKept = noticeOf(
    "This browser is not keeping your work. Use Save before you leave the page.",
  );
  const result = make("div", { className: "result", role: "status" });
  const name = nameBox();
  const editor = editorOf(
    onPaper.textContent,
    `Your answer to exercise ${number}`,
    changed,
    () => void checkIt(),
  );
  const text = (): string => editor.state.doc.toString();
  const show = (...parts: Node[]): void => result.replaceChildren(...parts);
  let isChecking = false;
  let lastKept = text();
  notKept.hidden = true;

  function changed(now: string): void {
    onPaper.textContent = now;
    if (now !== lastKept) notKept.hidden = keep(key, now);
    lastKept = now;
    result.classList.add("stale");
  }

  async function checkIt(): Promise<void> {
    if (isChecking) return;
    isChecking = true;
    const checked = text();
    result.classList.remove("stale");
    show(busyWith("Checking…"));
    try {
      const judgement = await check(exercise, file, await bytesOf(checked), (words, share) =>
        show(busyWith(words, share)),
      );
      show(feedbackOn(judgement));
      if (text() === checked) markLines(editor, file, judgement.complaints);
      if (place.contains(document.activeElement)) result.scrollIntoView({ block: "nearest" });
    } catch (error) {
      show(noticeOf(`It could not be checked. ${messageOf(error)}`));
    }
    isChecking = false;
  }

  function replaceWith(other: string, words: string): void {
    const before = text();
    if (other === before) return;
    replaceText(editor, other);
    const back = button("Bring my work back", () => {
      replaceText(editor, before);
      show();
      editor.focus();
    });
    show(noticeOf(`${words} `, back));
  }

  async function open([chosen]: File[]): Promise<void> {
    if (!chosen) return;
    try {
      const source = await startOf(chosen);
      const { isRefused, faults } = await judge(chosen.name, source);
      if (isRefused) throw new Error(faults[0]);
      replaceWith(new TextDecoder().decode(source), `This is now ${chosen.name}.`);
    } catch (error) {
      show(noticeOf(`${chosen.name} was not opened: ${messageOf(error)}`));
    }
  }

  function save(): void {
    download([name.value.trim(), file].filter(Boolean).join(" - "), text(), "text/x-c++src");
  }

  // Or a second tab with this lesson would write its older text over the newer.
  addEventListener("storage", (event) => {
    if (event.key !== key || event.newValue === null) return;
    lastKept = event.newValue;
    replaceText(editor, lastKept);
  });

  const buttons = make(
    "div",
    { className: "buttons" },
    button("Check", checkIt, "main"),
    button("Start again", () => replaceWith(starter, "This is the starter again.")),
    chooser("Open", { accept: ".cpp" }, open),
    make("span", { className: "saving" }, name, button("Save", save)),
  );
  const title = make("p", { className: "title" }, file, make("span", {}, "Ctrl+Enter checks"));
  place.replaceChildren(title, editor.dom, onPaper, buttons, notKept, result);
}

document.querySelectorAll<HTMLElement>(".exercise").forEach(setUp);
