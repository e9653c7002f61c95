// What the workbook is made from. Paths are from the project's top folder.
import { readdirSync, readFileSync } from "node:fs";
import type { Exercise } from "../page/exercise";

// In the order of their lessons.
export const games = ["asteroids", "parking", "boat", "stones", "balls", "walker", "race"];

export const modules = "course/workbook/node_modules";

export const read = (path: string): string => readFileSync(path, "utf8");

// The model answers give the starters' names, as a pupil may keep spare files beside a starter.
export const exercises: Exercise[] = games.flatMap((game) =>
  readdirSync(`docs/answers/${game}`).map((file) => ({
    game,
    number: parseInt(file),
    file,
    starter: read(`games/${game}/exercises/${file}`),
  })),
);

export const modelOf = ({ game, file }: Exercise): string => read(`docs/answers/${game}/${file}`);
