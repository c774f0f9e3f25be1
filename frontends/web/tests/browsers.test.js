// A round in the other two engines, on the real clock. Firefox is driven by Puppeteer, and WebKit by plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "../tools/chromium.js";
import { serve } from "../tools/serve.js";

const WEBDRIVER_KEYS = { ArrowUp: "\uE013", Enter: "\uE007" };

/** Tries until `attempt` gives something. */
async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`gave up on ${attempt}`);
}

async function firefox(t) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  return { visit: (url) => page.goto(url), press: (key) => page.keyboard.press(key), evaluate: (code) => page.evaluate(code) };
}

async function webKit(t) {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  t.after(() => process.kill(-driver.pid));

  const call = async (path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    assert.ok(reply.ok, value?.message);
    return value;
  };
  await eventually(() => call("/status").catch(() => false));
  const { sessionId } = await call("/session", { capabilities: {} });
  const session = (path, body) => call(`/session/${sessionId}${path}`, body);
  const stroke = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }));
  return {
    visit: (url) => session("/url", { url }),
    press: (key) => session("/actions", { actions: [{ type: "key", id: "keys", actions: stroke(key) }] }),
    evaluate: (code) => session("/execute/sync", { script: `return ${code}`, args: [] }),
  };
}

for (const [engine, start] of [["Firefox", firefox], ["WebKit", webKit]]) {
  test(`${engine} plays a round to its end, draws it and saves it`, async (t) => {
    const served = await serve();
    t.after(served.stop);
    const { visit, press, evaluate } = await start(t);
    const shows = (selector, text) => eventually(async () => (await evaluate(`document.querySelector("${selector}")?.textContent`)) === text);
    const lawn = () => evaluate(`document.querySelector(".garden :last-child").toDataURL()`);

    await visit(served.url);
    await shows("h1", "Snake");
    await press("Enter");
    await shows(".prompt", "Press a direction to start");
    const before = await lawn();
    assert.ok(await evaluate(`document.querySelector(".garden").clientWidth > 0.6 * Math.min(innerWidth, innerHeight)`));
    await press("ArrowUp");
    await shows("h1", "You hit the wall");
    assert.ok((await lawn()) !== before, "the snake was not drawn moving");
    assert.match(await evaluate(`localStorage.getItem("snake.save")`), /"moves":\s*\[\s*"U{8}"/);
  });
}
