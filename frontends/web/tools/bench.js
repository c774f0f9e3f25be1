// Measures the built page in Chromium: `node tools/bench.js [frames] [BOT...]`. With no arguments, it all.

import { launch } from "./chromium.js";
import { serve } from "./serve.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number}} TraceEvent */

const FRAME_MS = 1000 / 60;
const DESKTOP = { width: 1920, height: 1080 };
const PHONE = { width: 390, height: 844 };
const SOLO_BOTS = ["wanderer", "shortest", "escape", "loop", "champion:fast", "champion"];
const DUEL_BOTS = ["easy", "normal", "expert"];

const served = await serve();
const browser = await launch();

/**
 * Opens the page with seeds that count up from 1, so that every run plays the same rounds.
 * @param {{width: number, height: number}} viewport
 * @returns {Promise<Page>}
 */
async function open(viewport) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(() => {
    let seed = 0n;
    /** @param {Uint8Array} bytes */
    const getRandomValues = (bytes) => new DataView(bytes.buffer, bytes.byteOffset).setBigUint64(0, ++seed << 11n, true);
    Object.assign(crypto, { getRandomValues });
  });
  await page.goto(served.url);
  return page;
}

/**
 * Sets a bot up to be watched on the large lawn, against itself if it duels, and leaves Watch selected.
 * @param {Page} page
 * @param {string} bot
 * @returns {Promise<void>}
 */
async function chooseBot(page, bot) {
  await page.getByText("Watch a bot").click();
  if (DUEL_BOTS.includes(bot)) await page.getByText("Two bots in a duel").click();
  for (const option of await page.getByRole("radio", { name: bot, exact: true }).all()) await option.click();
  await page.getByRole("radio", { name: "Large" }).click();
  await page.getByRole("button", { name: "Watch", exact: true }).focus();
}

/**
 * A replay in which a snake of 390 cells goes round and round the large lawn, and never reaches the fruit.
 * @returns {string}
 */
function longSnakeReplay() {
  const tour = [];
  for (let y = 0; y < 20; y++) for (let step = 0; step < 19; step++) tour.push([y % 2 ? 19 - step : 1 + step, y]);
  for (let y = 19; y >= 0; y--) tour.push([0, y]);
  // The first turn is taken a column early, which leaves a corner for the fruit.
  const path = tour.filter(([x, y]) => x < 19 || y > 1);
  const letters = path.map(([x, y], index) => {
    const [nextX, nextY] = path[(index + 1) % path.length];
    return nextX > x ? "R" : nextX < x ? "L" : nextY > y ? "D" : "U";
  });
  const start = { snakes: [{ body: path.slice(0, 390).reverse(), score: 387 }], fruit: [19, 0] };
  const moves = [letters.join("").repeat(3).slice(389)];
  return JSON.stringify({ version: 1, mode: "classic", width: 20, height: 20, seed: 1, start, moves });
}

/**
 * @param {number[]} times
 * @returns {string}
 */
function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2)).join(" / ");
}

/**
 * Traces a round for some seconds. The times are the main thread's CPU time,
 * which a busy machine hardly changes. A whole frame includes layout and, as there is no GPU, painting the canvas.
 * @param {Page} page
 * @param {number} seconds
 * @returns {Promise<object>}
 */
async function traceFrames(page, seconds) {
  await page.waitForTimeout(1000);
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await page.waitForTimeout(seconds * 1000);
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await page.close();

  const calls = events.filter(({ name }) => name === "FireAnimationFrame" || name === "TimerFire");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === calls[0].pid && tid === calls[0].tid);
  const frames = tasks.filter(({ ts, dur = 0 }) => calls.some((call) => ts <= call.ts && call.ts < ts + dur));
  const [game, whole] = [calls, frames].map((spans) => spans.map(({ tdur = 0 }) => tdur / 1000));
  return {
    frames: whole.length,
    "game, ms": spread(game),
    "whole frame, ms": spread(whole),
    "over 16.7 ms": whole.filter((time) => time > FRAME_MS).length,
  };
}

/** @returns {Promise<object>} */
async function longSnake() {
  const page = await open(DESKTOP);
  await page.getByRole("dialog").waitFor();
  const buffer = Buffer.from(longSnakeReplay());
  await page.locator("#picker").setInputFiles({ name: "long.json", mimeType: "application/json", buffer });
  await page.getByText("387").waitFor();
  return traceFrames(page, 10);
}

/**
 * @param {string} bot
 * @param {{width: number, height: number}} viewport
 * @param {number} rate How many times slower the CPU is made.
 * @param {number} faster How many times Faster is pressed.
 * @returns {Promise<object>}
 */
async function watched(bot, viewport, rate, faster) {
  const page = await open(viewport);
  await chooseBot(page, bot);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  for (const key of ["Enter", ...Array(faster).fill("ArrowUp")]) await page.keyboard.press(key);
  return traceFrames(page, 20);
}

/**
 * Plays a bot at top speed on a clock that stands still within a frame. The app reads that clock after each
 * move, so the real time between two readings is one move with its tick, and no drawing. The moves' share of the
 * real time is taken as their share of the CPU time.
 * @param {string} bot
 * @returns {Promise<object>}
 */
async function botSpeed(bot) {
  const page = await open(PHONE);
  await chooseBot(page, bot);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuSeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
  };
  const before = await cpuSeconds();
  const { moves, share } = await page.evaluate(() => {
    const realNow = performance.now.bind(performance);
    const start = realNow();
    let [clock, lastReading, moves, moving] = [start, 0, 0, 0];
    let frame = () => {};
    const book = (/** @type {() => void} */ callback) => ((frame = callback), 0);
    Object.assign(window, { requestAnimationFrame: book, setTimeout: book });
    performance.now = () => {
      const reading = realNow();
      if (lastReading) [moves, moving] = [moves + 1, moving + reading - lastReading];
      lastReading = reading;
      return clock;
    };
    const press = (/** @type {string} */ key) => ((lastReading = 0), dispatchEvent(new KeyboardEvent("keydown", { key })));
    for (const key of ["Enter", ...Array(7).fill("ArrowUp")]) press(key);
    for (; ; press("Enter")) {
      while (!document.querySelector(".page")) {
        [clock, lastReading] = [clock + 60, 0];
        frame();
      }
      const elapsed = realNow() - start;
      if (elapsed > 3000) return { moves, share: moving / elapsed };
    }
  });
  const seconds = ((await cpuSeconds()) - before) * share;
  await page.close();
  return { moves, "mean CPU time, µs": +((seconds * 1e6) / moves).toFixed(2) };
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["frames", ...SOLO_BOTS, ...DUEL_BOTS];
const bots = wanted.filter((name) => name !== "frames");
console.log(`Chromium ${browser.version()}`);
if (wanted.includes("frames")) {
  console.log("CPU time of a frame: median / 99th percentile / most");
  console.table({
    "390 cells, 1920x1080": await longSnake(),
    "expert against expert, 390x844, CPU 4x slower": await watched("expert", PHONE, 4, 0),
    "champion, 1920x1080": await watched("champion", DESKTOP, 1, 0),
    "champion at top speed, 1920x1080": await watched("champion", DESKTOP, 1, 7),
  });
}
if (bots.length > 0) {
  console.log("A move on the large lawn, over whole rounds. In a duel it is both snakes'.");
  /** @type {Record<string, object>} */
  const rows = {};
  for (const bot of bots) rows[bot] = await botSpeed(bot);
  console.table(rows);
}
await browser.close();
served.stop();
