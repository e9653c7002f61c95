// Making parts of a page. Strings only ever become text, so nothing in a pupil's file can be markup.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return make("button", { type: "button", className, onclick }, label);
}

// A button that asks for files.
export function chooser(
  label: string,
  properties: Partial<HTMLInputElement>,
  take: (files: File[]) => unknown,
): HTMLElement {
  const input = make("input", { type: "file", hidden: true, ...properties });
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = ""; // or the same file could not be chosen twice
  };
  return make(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

export function download(name: string, text: string, type: string): void {
  make("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
