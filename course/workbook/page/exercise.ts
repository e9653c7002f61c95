// A coded exercise, and what the judge makes of an answer to one.

export interface Exercise {
  game: string;
  number: number;
  file: string; // the starter's name
  starter: string;
}

export interface Model extends Exercise {
  model: string;
}

export const idOf = ({ game, number }: Exercise): string => `${game}-${number}`;

export type State = "right" | "partly right" | "does not compile" | "not started" | "not marked";

// course/judge/verdict.hpp says what these are.
export interface Judgement {
  isRefused: boolean;
  fingerprint: number; // of its code, without comments or spacing
  secondsAllowed: number;
  state: State;
  mark: number;
  faults: string[];
  stages: { name: string; cases: number; passed: number }[];
  complaints: string[];
  hint: string;
  otherExercise: string; // says so, if it is the answer to another
  printed: string[];
  picture: string;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export const textOf = (source: Bytes): string =>
  new TextDecoder(source[0] === 0xff && source[1] === 0xfe ? "utf-16le" : "utf-8")
    .decode(source)
    .replace(/\r\n?/g, "\n");
