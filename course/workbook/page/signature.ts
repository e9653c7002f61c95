// Save writes the pupil's name on the first line of the file, where no renaming can lose it.

const line = /^[ \t]*\/\/ *Pupil:(.*)\n?/im;

// A line end or a backslash would let the name spill into the code.
export const tidyName = (name: string): string =>
  name
    .normalize()
    .replace(/[\p{Cc}\s\\]+/gu, " ")
    .trim()
    .slice(0, 80);

export const signatureIn = (text: string): string => tidyName(line.exec(text)?.[1] ?? "");

export const withoutSignature = (text: string): string => text.replace(line, "");

export const signed = (text: string, name: string): string =>
  tidyName(name) ? `// Pupil: ${tidyName(name)}\n${withoutSignature(text)}` : text;
