// Turns each exercise of a lesson, which comes as its starter in a <pre>, into an editor with buttons.
import { bytesOf, check, judge, startOf } from "./checker";
import { button, chooser, download, make, messageOf } from "./dom";
import { editorOf, markLines, replaceText } from "./editor";
import { type Exercise, textOf } from "./exercise";
import { busyWith, feedbackOn, noticeOf } from "./feedback";
import { earlierTexts, keep, kept, putAside } from "./kept-work";
import { nameBox, protect, questionBox, setName, watchWhoIsHere } from "./pupil";
import { signatureIn, signed, tidyName, withoutSignature } from "./signature";

function earlierWork(key: string, bringBack: (text: string) => void): HTMLElement[] {
  const all = earlierTexts(key);
  const options = all.map(({ name, when }) => {
    const time = new Date(when).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return make("option", {}, name ? `${name}, ${time}` : time);
  });
  const choice = make("select", { ariaLabel: "Which earlier work" }, ...options);
  const back = button("Bring my work back", () => bringBack(all[choice.selectedIndex]?.text ?? ""));
  return all.length > 0 ? [make("span", {}, "Earlier work"), choice, back] : [];
}

// It gives a function that shows what is kept for it now.
function setUp(place: HTMLElement): () => void {
  const exercise = JSON.parse(place.dataset.exercise ?? "") as Exercise;
  const { game, number, file, starter } = exercise;
  const key = `hittest/${game}/${number}`;
  const notKept = noticeOf(
    "This browser is not keeping your work. Use Save before you leave the page.",
  );
  const earlier = make("div", { className: "earlier" });
  const result = make("div", { className: "result", role: "status" });
  const name = nameBox();
  const editor = editorOf(
    kept(key) ?? starter,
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
    if (now !== lastKept) {
      protect(key);
      notKept.hidden = keep(key, now);
    }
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

  function showEarlier(): void {
    const bringBack = (other: string): void => {
      replaceWith(other, "Your earlier work is back.");
      editor.focus();
    };
    earlier.replaceChildren(...earlierWork(key, bringBack));
  }

  function replaceWith(other: string, words: string): void {
    const isSafe = [other, starter].includes(text()) || putAside(key, text());
    replaceText(editor, other);
    notKept.hidden &&= isSafe;
    showEarlier();
    show(noticeOf(words));
  }

  async function open([chosen]: File[]): Promise<void> {
    if (!chosen) return;
    try {
      const source = await startOf(chosen);
      const { state, faults, otherExercise } = await judge(exercise, chosen.name, source);
      if (state === "not marked") throw new Error(faults[0]);
      const signature = signatureIn(textOf(source));
      const whose = signature ? `, which is signed ${signature}` : "";
      replaceWith(
        withoutSignature(textOf(source)),
        `This is now ${chosen.name}${whose}. ${otherExercise}`,
      );
      if (signature && !name.value) setName(signature);
    } catch (error) {
      show(noticeOf(`${chosen.name} was not opened: ${messageOf(error)}`));
    }
  }

  function save(): void {
    const pupil = tidyName(name.value);
    download([pupil, file].filter(Boolean).join(" - "), signed(text(), pupil), "text/x-c++src");
    if (!pupil)
      show(
        noticeOf(
          "That file does not say whose it is. To hand it in, type your name and save it again.",
        ),
      );
  }

  function showKept(): void {
    lastKept = kept(key) ?? starter;
    if (text() !== lastKept) replaceText(editor, lastKept);
    showEarlier();
  }

  // Or a second tab with this lesson would write its older text over the newer.
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(key)) showKept();
  });

  const buttons = make(
    "div",
    { className: "buttons" },
    button("Check", checkIt, "main"),
    button("Start again", () => replaceWith(starter, "This is the starter again.")),
    chooser("Open", { accept: ".cpp" }, open),
    make("span", { className: "saving" }, name, button("Save", save)),
  );
  const title = make(
    "p",
    { className: "title" },
    file,
    make("span", {}, "Ctrl+Enter checks. Esc and then Tab leaves."),
  );
  const onPaper = make("pre", { className: "on-paper" }, starter);
  showEarlier();
  place.replaceChildren(
    title,
    questionBox(),
    editor.dom,
    onPaper,
    buttons,
    earlier,
    notKept,
    result,
  );
  return () => {
    showKept();
    show();
  };
}

const refreshers = [...document.querySelectorAll<HTMLElement>(".exercise")].map(setUp);
watchWhoIsHere(() => refreshers.forEach((refresh) => refresh()));
