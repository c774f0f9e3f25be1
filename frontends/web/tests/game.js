// Opens the built page in Chromium, and plays it as a person would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tools/chromium.js";
import { serve } from "../tools/serve.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const TODAY = new Date(2027, 0, 2, 12);
const DOUBLE_TAP_MS = 500;
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

export const TICK_MS = 125;
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Serves the page for one test. */
export async function site(t) {
  const served = await serve();
  t.after(served.stop);
  return served;
}

/** Fails the test if any page of the context logs an error or throws. */
export function forbidErrors(t, context) {
  const errors = [];
  // A request to the leaderboard may fail or be refused, which the browser logs.
  const isError = (message) => message.type() === "error" && !message.location().url.includes("/api/");
  context.on("console", (message) => isError(message) && errors.push(message.text()));
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  t.after(() => assert.deepEqual(errors, []));
}

/**
 * Opens the page with empty storage, on a clock that moves only when told, so that a busy machine changes nothing.
 * `prepare` runs in the page before the game does, and `served` is a site other than a static one.
 * The other options describe the device.
 */
export async function open(t, { prepare, served, ...device } = {}) {
  served ??= await site(t);
  const context = await browser.newContext({ viewport: { width: 1024, height: 720 }, ...device });
  t.after(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  forbidErrors(t, context);
  await context.clock.install({ time: TODAY });
  await context.clock.pauseAt(TODAY.getTime() + 60_000);
  if (prepare) await context.addInitScript(prepare);
  return new Game(await context.newPage(), served).visit();
}

function nextFrame() {
  return new Promise((resolve) => {
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement);
  });
}

export class Game {
  constructor(page, served) {
    this.page = page;
    this.served = served;
    this.heading = page.getByRole("heading", { level: 1 });
    this.notice = page.getByRole("alert");
    this.prompt = page.locator(".prompt");
  }

  async visit() {
    await this.page.goto(this.served.url);
    await this.heading.waitFor();
    return this;
  }

  async anotherTab() {
    return new Game(await this.page.context().newPage(), this.served).visit();
  }

  /** The menu item with this label, whatever its note. */
  item(label) {
    return this.page.locator(".item").filter({ has: this.page.getByText(label, { exact: true }) }).getByRole("button");
  }

  note(label) {
    return this.item(label).locator(".note").textContent();
  }

  /** Clicks each in turn. While a menu is up, time passes first, so that no click is half of a double one. */
  async choose(...labels) {
    for (const label of labels) {
      await this.pause();
      await this.item(label).click();
    }
  }

  pause() {
    return this.page.clock.fastForward(DOUBLE_TAP_MS);
  }

  async pick(choice, option) {
    await this.pause();
    await this.page.getByRole("radiogroup", { name: choice }).getByRole("radio", { name: option, exact: true }).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  wait(ticks) {
    return this.page.clock.runFor(Math.round(ticks * TICK_MS));
  }

  /** Plays one tick for each letter from a standing start, and stops half way to the next. */
  async steer(moves) {
    for (const [tick, move] of [...moves].entries()) {
      await this.press(KEYS[move]);
      await this.wait(tick === 0 ? 0.5 : 1);
    }
  }

  /** Plays the Daily up to its first fruit, or its second. */
  async eatDaily(fruit) {
    await this.choose("Daily");
    await this.steer(["RRDD", "DDDDLL"].slice(0, fruit).join(""));
  }

  /** Beats Easy from Home, by the moves of a replay that the arena wrote. */
  async winDuel({ seed, moves: [moves] }) {
    await this.pause();
    await this.page.evaluate((seed) => {
      crypto.getRandomValues = (bytes) => new DataView(bytes.buffer, bytes.byteOffset).setBigUint64(0, BigInt(seed) << 11n, true);
    }, seed);
    await this.item("Duel the computer").click();
    await this.page.evaluate(() => delete crypto.getRandomValues);
    await this.press(KEYS[moves[0]]);
    await this.wait(1.5);
    for (const [tick, move] of [...moves].entries()) {
      if (tick === 0) continue;
      if (move !== moves[tick - 1]) await this.press(KEYS[move]);
      await this.skip(1);
    }
    await this.skip(16);
    assert.equal(await this.heading.textContent(), "You win!");
  }

  async newPlayer(name, from = "Sign in") {
    await this.choose(from, "New player");
    await this.page.keyboard.type(name);
    await this.press("Enter");
  }

  /** Lets time pass a tick at a time, with none of the frames between. */
  async skip(ticks) {
    for (let tick = 0; tick < ticks; tick++) await this.page.clock.fastForward(TICK_MS);
  }

  /** Waits for a text that depends on the network. The clock creeps, so that timers fire and none runs out. */
  async shows(text) {
    for (const deadline = Date.now() + PATIENCE_MS; (await this.page.getByText(text).count()) === 0; await sleep(50)) {
      if (Date.now() > deadline) assert.fail(`no "${text}" in: ${await this.page.locator("#screen").innerText()}`);
      await this.page.clock.fastForward(1);
    }
  }

  /** Drops a file on the page. */
  drop(name, text, copies = 1) {
    return this.page.evaluate(
      ([name, text, copies]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(copies)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text, copies],
    );
  }

  async finish() {
    await this.press("Escape");
    await this.choose("Finish round");
  }

  stats() {
    return this.page.locator(".stat").evaluateAll((stats) => stats.map((it) => [...it.children].map((part) => part.textContent).join(" ")));
  }

  /** Downloads the replay from the end screen, or whatever another item exports. */
  async exported(label = "Export replay") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  async moves() {
    return JSON.parse((await this.exported()).text).moves;
  }

  async openFile(label, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(label)]);
    await chooser.setFiles({ name, mimeType: "application/json", buffer });
  }

  /** Sends a command of the DevTools protocol. */
  async send(method, parameters) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    return this.devtools.send(method, parameters);
  }

  /** Real touches: `type` is `touchStart`, `touchMove` or `touchEnd`, and each point is a finger. */
  async touch(type, ...points) {
    await this.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ id, ...at })) });
    // Chromium may hold a move until its next real frame. The paused clock has no say in when an observer runs.
    if (type === "touchMove") await this.page.evaluate(nextFrame);
  }

  async tap(at) {
    await this.touch("touchStart", at);
    await this.touch("touchEnd");
  }

  /** One finger from a point through each offset from it. */
  async swipe({ x, y }, ...offsets) {
    await this.touch("touchStart", { x, y });
    for (const [right, down] of offsets) await this.touch("touchMove", { x: x + right, y: y + down });
    await this.touch("touchEnd");
  }

  async pinch(target) {
    const { x, y } = await this.centre(target);
    await this.touch("touchStart", { x: x - 10, y }, { x: x + 10, y });
    for (const gap of [30, 60, 90]) await this.touch("touchMove", { x: x - gap, y }, { x: x + gap, y });
    await this.touch("touchEnd");
  }

  /** The middle of a locator, or of what a selector finds. */
  async centre(target) {
    const { x, y, width, height } = await (typeof target === "string" ? this.page.locator(target) : target).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The scroll offsets of every element and of the viewport that are not 0, and the zoom if it is not 1. */
  displacement() {
    return this.page.evaluate(() => {
      const offsets = [...document.querySelectorAll("*")].flatMap((it) => [it.scrollLeft, it.scrollTop]);
      return [...offsets, visualViewport.pageLeft, visualViewport.pageTop, visualViewport.scale - 1].filter(Boolean);
    });
  }
}
