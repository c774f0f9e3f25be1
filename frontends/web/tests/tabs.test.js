// Playwright makes its own pages believe that they are always in front, and keeps them in a private profile.
// These tests start an ordinary Chromium, with real tabs and the real clock.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { launchOptions } from "../tools/chromium.js";
import { Game, TICK_MS, forbidErrors, site } from "./game.js";

async function openInOrdinaryBrowser(t) {
  const { executablePath, args } = launchOptions();
  const profile = await mkdtemp(join(tmpdir(), "snake-web-"));
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const flags = [...args, ...asRoot, "--headless", "--remote-debugging-port=0", `--user-data-dir=${profile}`];
  const child = spawn(executablePath, [...flags, "about:blank"], { stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(child, "close");
  t.after(async () => {
    child.kill();
    await closed;
    await rm(profile, { recursive: true, maxRetries: 5 });
  });
  for await (const line of createInterface(child.stderr)) {
    const address = line.match(/ws:\S+/)?.[0];
    if (!address) continue;
    const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
    forbidErrors(t, context);
    return new Game(context.pages()[0], await site(t)).visit();
  }
  throw new Error("Chromium ended before it could be driven.");
}

test("a hidden tab stops the snake, which then waits for a direction", async (t) => {
  const game = await openInOrdinaryBrowser(t);
  const picture = () => game.page.locator(".garden canvas").last().evaluate((canvas) => canvas.toDataURL());
  await game.choose("Modes and mazes", "Wrap");
  await game.press("ArrowUp");
  assert.equal(await game.prompt.textContent(), "");

  const other = await game.page.context().newPage();
  await other.bringToFront();
  await game.page.waitForFunction(() => document.hidden, null, { polling: 20 });
  const whenHidden = await picture();
  await game.page.bringToFront();
  await sleep(4 * TICK_MS);
  assert.equal(await game.prompt.textContent(), "Press a direction to go on");
  assert.ok((await picture()) === whenHidden, "the snake moved");

  await game.press("ArrowLeft");
  await game.page.waitForFunction((still) => document.querySelectorAll("canvas")[1].toDataURL() !== still, whenHidden);
});

test("Chromium finds the page installable", async (t) => {
  const game = await openInOrdinaryBrowser(t);
  const devtools = await game.page.context().newCDPSession(game.page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { manifest } = await devtools.send("Page.getAppManifest");
  assert.equal(manifest.startUrl, game.served.url);
});
