// Every page, on a phone and on paper.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inBrowser, onDisk, workbook } from "./browser";

const output = (command: string, ...words: string[]): string =>
  execFileSync(command, words, { cwd: workbook }).toString().trim();
const pages = output("find", "-name", "*.html", "-printf", "%P\n").split("\n");

await test("the workbook is 70 MB or less", () => {
  assert.ok(parseInt(output("du", "--summarize", "--bytes")) <= 70_000_000);
});

await test("no page is wider than a phone, and its pictures load", () =>
  inBrowser(
    onDisk,
    async (page) => {
      for (const path of pages) {
        await page.goto(onDisk + path);
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360, path);
        assert.ok(
          await page.evaluate("[...document.images].every((image) => image.naturalWidth)"),
          path,
        );
      }
    },
    { viewport: { width: 360, height: 740 } },
  ));

await test("the crib and each worksheet take one side of A4", () =>
  inBrowser(onDisk, async (page) => {
    const sheets = pages.filter((path) => /worksheets|crib/.test(path));
    assert.equal(sheets.length, 10);
    for (const path of sheets) {
      await page.goto(onDisk + path);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 1, path);
    }
  }));
