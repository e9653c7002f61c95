// A coded exercise, and what the judge makes of an answer to one.

export interface Exercise {
  game: string;
  number: number;
  file: string; // the starter's name
  starter: string;
}

// course/judge/verdict.hpp says what these are.
export interface Judgement {
  isRefused: boolean;
  isStarter: boolean;
  secondsAllowed: number;
  percent: number;
  faults: string[];
  stages: { name: string; cases: number; passed: number }[];
  complaints: string[];
  hint: string;
  printed: string[];
  picture: string;
}

export type Bytes = Uint8Array<ArrayBuffer>;
