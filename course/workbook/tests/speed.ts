// Prints how long the workbook takes, as TOML. Each figure is from a new browser, on a disk.
import { exercises, games, modelOf } from "../make/project";
import { exerciseOn, inBrowser, onDisk, scratch, verdictOn, written } from "./browser";

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round((performance.now() - start) / 100) / 10;
}

const first: number[] = [];
const later: number[] = [];
for (const lesson of games) {
  await inBrowser(onDisk, async (page) => {
    await page.goto(`${onDisk}lessons/${lesson}.html`);
    first.push(await secondsFor(() => verdictOn(exerciseOn(page, 2))));
    for (const exercise of exercises.filter(({ game }) => game === lesson)) {
      later.push(
        await secondsFor(() => verdictOn(exerciseOn(page, exercise.number), modelOf(exercise))),
      );
    }
  });
}
console.log(`[workbook]\nfirst_verdict_seconds = [${first.join(", ")}]`);
console.log(`later_verdict_seconds = [${later.join(", ")}]`);

const texts = exercises.flatMap((exercise) => [exercise.starter, modelOf(exercise)]);
for (let i = 0; i < 30; i++) written(`class/${i}.cpp`, `${texts[i % texts.length] ?? ""}// ${i}`);
await inBrowser(onDisk, async (page) => {
  await page.goto(`${onDisk}teacher/marking.html`);
  const seconds = await secondsFor(async () => {
    await page.locator("input[webkitdirectory]").setInputFiles(`${scratch}/class`);
    await page.getByText("30 files are done").waitFor();
  });
  console.log(`marking_30_files_seconds = ${seconds}`);
});
