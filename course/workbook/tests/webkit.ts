// A check and a mark from a disk, in WebKitGTK. Its driver is spoken to on this computer alone.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer, type AddressInfo } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { markingPage, onDisk, rightAnswer, scratch } from "./browser";

const spare = createServer();
await new Promise<void>((listening) => spare.listen(0, "127.0.0.1", listening));
const { port } = spare.address() as AddressInfo;
await new Promise((closed) => spare.close(closed));

async function ask(path: string, body?: object): Promise<unknown> {
  const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
    method: body ? "POST" : "DELETE",
    body: JSON.stringify(body),
  });
  const { value } = (await reply.json()) as { value: unknown };
  assert.ok(reply.ok, JSON.stringify(value));
  return value;
}

async function until<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (let tries = 0; tries < 360; tries++) {
    const value = await attempt();
    if (value) return value;
    await pause(500);
  }
  assert.fail("It never came.");
}

await test("in WebKit, from a disk, an answer is checked and a file is marked", async () => {
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, HOME: scratch },
  });
  try {
    const started = await until(() => ask("", { capabilities: {} }).catch(() => undefined));
    const session = `/${(started as { sessionId: string }).sessionId}`;
    const run = (script: string, ...args: string[]): Promise<unknown> =>
      ask(`${session}/execute/sync`, { script, args });
    const wordsOf = (selector: string): Promise<unknown> =>
      until(() => run("return document.querySelector(arguments[0])?.textContent", selector));
    try {
      await ask(`${session}/url`, { url: `${onDisk}lessons/asteroids.html` });
      await wordsOf(".exercise .main");
      await run('document.querySelector(".exercise .main").click()');
      assert.equal(await wordsOf(".verdict, .result .notice"), "FAIL a wrong answer.");

      await ask(`${session}/url`, { url: markingPage });
      await wordsOf(".drop");
      await run(
        `const given = new DataTransfer();
        given.items.add(new File([arguments[0]], "A.cpp"));
        const input = document.querySelector(".drop input");
        input.files = given.files;
        input.dispatchEvent(new Event("change"));`,
        rightAnswer(1),
      );
      assert.equal(await wordsOf("td span"), "right");
    } finally {
      await ask(session);
    }
  } finally {
    driver.kill();
  }
});
