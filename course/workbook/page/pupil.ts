// Who is at the keys. Where a login is shared, the work and the name that are kept may be another's.
import { button, make } from "./dom";
import {
  keep,
  kept,
  mayBeAnothersWork,
  nameKey,
  notePupilIsHere,
  putAllAside,
  putAside,
  typedOver,
} from "./kept-work";

const boxes: HTMLInputElement[] = [];
const questions: HTMLElement[] = [];
let isAsking = false;
const answeredKey = "hittest/answered"; // by which the other tabs hear of it

function showName(name: string): void {
  for (const box of boxes) if (box.value !== name) box.value = name;
}

export function setName(name: string): void {
  if (!isAsking) keep(nameKey, name); // until then, it says whose the kept work is
  showName(name);
}

export function nameBox(): HTMLInputElement {
  const box = make("input", {
    name: "pupil",
    placeholder: "Your name",
    ariaLabel: "Your name, for the saved file",
  });
  box.oninput = () => setName(box.value);
  boxes.push(box);
  return box;
}

// It is hidden for as long as there is nothing to ask.
export function questionBox(): HTMLElement {
  const box = make("p", { className: "notice question", hidden: true });
  questions.push(box);
  return box;
}

// Call this before a kept answer is written over. While the question stands, it may be another's.
export function protect(key: string): void {
  const text = kept(key);
  if (!isAsking || typedOver.has(key)) return;
  if (text !== null) putAside(key, text);
  typedOver.add(key);
}

function stopAsking(): void {
  isAsking = false;
  typedOver.clear();
  notePupilIsHere();
  for (const box of questions) box.hidden = true;
}

// Call this once the boxes are made. `onNewPupil` must show what is kept then.
export function watchWhoIsHere(onNewPupil: () => void): void {
  function answer(isSamePupil: boolean): void {
    const typed = boxes[0]?.value ?? "";
    if (!isSamePupil) putAllAside();
    stopAsking();
    setName(typed || (kept(nameKey) ?? ""));
    keep(answeredKey, String(Date.now()));
    if (!isSamePupil) onNewPupil();
  }

  function ask(): void {
    if (isAsking || !mayBeAnothersWork()) return;
    isAsking = true;
    showName("");
    const owner = kept(nameKey);
    for (const box of questions) {
      box.hidden = false;
      box.replaceChildren(
        make(
          "b",
          {},
          owner ? `This browser has work by ${owner}.` : "This browser has work from before.",
        ),
        button("It is mine", () => answer(true)),
        button("I am someone else", () => answer(false)),
      );
    }
  }

  function noteUse(): void {
    ask();
    if (!isAsking) notePupilIsHere();
  }

  showName(kept(nameKey) ?? "");
  noteUse();
  setInterval(ask, 30_000);
  for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, noteUse, true);
  addEventListener("storage", ({ key }) => {
    if (key === answeredKey) stopAsking();
    if ((key === nameKey || key === answeredKey) && !isAsking) showName(kept(nameKey) ?? "");
  });
}
