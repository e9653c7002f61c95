// Takes the manual's pictures of the workbook. Usage: screenshots.js FOLDER
import { exerciseOn, inBrowser, onDisk, scratch, verdictOn, written } from "../tests/browser";
import { exercises, modelOf } from "./project";

const folder = process.argv[2] ?? "";

const halfDone = `#include "rules.hpp"

bool myCircles(Circle a, Circle b)
{
    const float dx = b.centre.x - a.centre.x;
    const float dy = b.centre.y - a.centre.y;
    return std::abs(dx) + std::abs(dy) < a.radius + b.radius;
}`;

for (const exercise of exercises.slice(0, 3)) {
  const { file, starter } = exercise;
  // The last line keeps it from being flagged as a copy.
  const right = `${modelOf(exercise).replace(/.*/, "// My answer")}static_assert(true);\n`;
  written(`class/Pupil 1 - ${file}`, `${right}static_assert(1);`);
  written(`class/Pupil 2 - ${file}`, file.includes("circles") ? halfDone : starter);
  written(`class/Pupil 3 - ${file}`, file.includes("axes") ? right.replace(";", "") : right);
  if (file.includes("circles")) written(`class/Pupil 4 - ${file}`, right);
}

await inBrowser(
  onDisk,
  async (page) => {
    await page.goto(`${onDisk}lessons/asteroids.html`);
    await verdictOn(exerciseOn(page, 2), halfDone);
    await exerciseOn(page, 2).screenshot({ path: `${folder}/workbook.png` });

    await page.goto(`${onDisk}teacher/marking.html`);
    await page.locator("input[webkitdirectory]").setInputFiles(`${scratch}/class`);
    await page.getByText("Save as CSV").waitFor();
    await page.locator(".view .marks table").screenshot({ path: `${folder}/marking.png` });
  },
  { viewport: { width: 1100, height: 1000 } },
);
