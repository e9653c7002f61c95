// What the browser tests share. They run from the project's top folder, on dist/workbook.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

export const workbook = resolve("dist/workbook");
export const onDisk = `${pathToFileURL(workbook).href}/`;

export const scratch = mkdtempSync(`${tmpdir()}/hittest-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function written(path: string, contents: string | Buffer): string {
  mkdirSync(dirname(`${scratch}/${path}`), { recursive: true });
  writeFileSync(`${scratch}/${path}`, contents);
  return `${scratch}/${path}`;
}

// The plainest of static servers, with the workbook some way down it.
export async function served(use: (base: string) => Promise<void>): Promise<void> {
  const types: Record<string, string> = {
    ".html": "text/html",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const server = createServer(({ url = "" }, response) => {
    try {
      const body = readFileSync(workbook + url.replace("/school/hittest", ""));
      response.writeHead(200, { "content-type": types[extname(url)] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/school/hittest/`).finally(
    () => server.close(),
  );
}

// It fails if a script does, or if anything is asked for from outside the workbook's folder.
export async function inBrowser(
  base: string,
  use: (page: Page, asked: string[]) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const context = await browser.newContext(options);
    const asked: string[] = [];
    const errors: Error[] = [];
    context.setDefaultTimeout(90_000);
    context.on("request", (request) => asked.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error()));
    await use(await context.newPage(), asked);
    assert.deepEqual(errors, []);
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(base) && !/^(blob|data):/.test(url)),
      [],
    );
  } finally {
    await browser.close();
  }
}

export const exerciseOn = (page: Page, number: number): Locator =>
  page.locator(".exercise").nth(number - 2);

export const press = (place: Locator | Page, name: string): Promise<void> =>
  place.getByRole("button", { name, exact: true }).click();

// The editor has only the lines that are in sight.
export async function textIn(exercise: Locator): Promise<string> {
  await exercise.locator(".cm-content").evaluate((editor) => editor.scrollIntoView());
  await exercise.locator(".cm-gap").waitFor({ state: "detached" });
  return (await exercise.locator(".cm-line").allTextContents()).join("\n");
}

// Types an answer and checks it. It gives the verdict, with a line for each of its parts.
export async function verdictOn(exercise: Locator, answer?: string): Promise<string[]> {
  if (answer !== undefined) {
    await exercise.locator(".cm-content").press("Control+A");
    await exercise.page().keyboard.insertText(answer);
  }
  await press(exercise, "Check");
  await exercise.locator(".feedback, .result .notice").waitFor();
  return exercise.locator(".verdict, .detail, .result .notice").allTextContents();
}

export async function saved(page: Page, click: () => Promise<void>): Promise<[string, Buffer]> {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

export const markingPage = `${onDisk}teacher/marking.html`;

export async function handIn(page: Page, files: string[], done: string): Promise<void> {
  await page.locator(".drop input[type=file]").setInputFiles(files);
  await page.getByText(done).waitFor();
}

export async function handInFolder(page: Page, folder: string, done: string): Promise<void> {
  await page.locator("input[webkitdirectory]").setInputFiles(`${scratch}/${folder}`);
  await page.getByText(done).waitFor();
}

// Each row's words, with " | " between its cells.
export const rowsOn = (page: Page): Promise<string[]> =>
  page.locator(".view tbody tr").evaluateAll((rows) =>
    rows.map((row) =>
      [...row.children]
        .map((cell) =>
          [...cell.childNodes]
            .filter((part) => part.nodeName !== "BUTTON")
            .map((part) => part.textContent)
            .join(" "),
        )
        .join(" | "),
    ),
  );

export const answerWith = (body: string): string =>
  `#include "rules.hpp"\nbool myCircles(Circle a, Circle b) { ${body} }\n`;

// No two have the same code.
export const rightAnswer = (number: number): string =>
  answerWith(`int mine = ${number}; return length(a.centre - b.centre) < a.radius + b.radius;`);
