// Keeps a pupil's name and answers in the browser, with the texts that they have replaced.

export interface Earlier {
  text: string;
  name: string;
  when: number;
}

const mostEarlier = 20;
const minutesOfQuiet = 30; // after which it may be another pupil who is at the keys

// A browser can be set to keep nothing, and then even a look at its storage fails.
function orElse<Value>(otherwise: Value, use: () => Value): Value {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const kept = (key: string): string | null => orElse(null, () => localStorage.getItem(key));

export const keep = (key: string, text: string): boolean =>
  orElse(false, () => {
    localStorage.setItem(key, text);
    return true;
  });

export const nameKey = "hittest/name";

const unkept = new Map<string, Earlier[]>(); // until the page is left

// Answers that have been changed while it is not known by whom.
export const typedOver = new Set<string>();

// The newest first.
export const earlierTexts = (key: string): Earlier[] =>
  unkept.get(key) ?? orElse([], () => JSON.parse(kept(`${key}/earlier`) ?? "[]") as Earlier[]);

// It answers whether the text is safe from a reload.
export function putAside(key: string, text: string): boolean {
  const others = earlierTexts(key).filter((earlier) => earlier.text !== text);
  const all = [
    { text, name: typedOver.has(key) ? "" : (kept(nameKey) ?? ""), when: Date.now() },
    ...others,
  ].slice(0, mostEarlier);
  unkept.delete(key);
  if (keep(`${key}/earlier`, JSON.stringify(all))) return true;
  unkept.set(key, all);
  return false;
}

const keysOfAnswers = (): string[] =>
  orElse([], () => Object.keys(localStorage).filter((key) => /^hittest\/\w+\/\d$/.test(key)));

// This is kept for each tab, and goes when it is closed.
export function notePupilIsHere(): void {
  orElse(undefined, () => sessionStorage.setItem("hittest/here", String(Date.now())));
}

export function mayBeAnothersWork(): boolean {
  const lastHere = Number(orElse(null, () => sessionStorage.getItem("hittest/here")));
  return (
    Date.now() - lastHere > 60_000 * minutesOfQuiet &&
    (Boolean(kept(nameKey)) || keysOfAnswers().length > 0)
  );
}

// For every lesson at once.
export function putAllAside(): void {
  for (const key of keysOfAnswers()) {
    if (putAside(key, kept(key) ?? "")) localStorage.removeItem(key);
  }
  keep(nameKey, "");
}
