// Measures the built page in Chromium: `node tools/bench.js [frames | START_OF_A_SCENE...] [BOT...]`.
// With no arguments, it all.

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
 * Sets bots up to be watched on the large lawn, and leaves Watch selected.
 * @param {Page} page
 * @param {string[]} bots
 * @returns {Promise<void>}
 */
async function chooseBots(page, bots) {
  const press = (/** @type {string} */ name) => page.getByRole("button", { name }).press("Enter");
  const pick = (/** @type {string} */ choice, /** @type {string} */ name) =>
    page.getByRole("radiogroup", { name: choice }).getByRole("radio", { name, exact: true }).dispatchEvent("click");
  await press("Watch a bot");
  if (bots.length === 1) {
    await pick("Bot", bots[0]);
    await pick("Lawn", "Large");
  } else {
    await press("Two bots in a duel");
    for (const [seat, bot] of bots.entries()) await pick(["Green", "Amber", "Blue"][seat], bot);
  }
  await page.getByRole("button", { name: "Watch", exact: true }).focus();
}

/**
 * A replay in which eight snakes of 24 cells each go round a hedge of their own, which shelters the fruit.
 * @returns {string}
 */
function eightSnakesReplay() {
  const lap = "RRRRDDDDDDDDDLLLLUUUUUUUUU";
  const snakes = Array.from({ length: 8 }, (_, index) => {
    const body = [[(index % 4) * 5, (index >> 2) * 10]];
    for (const move of lap.slice(0, 23)) {
      const [x, y] = body[0];
      body.unshift([x + +(move === "R") - +(move === "L"), y + +(move === "D") - +(move === "U")]);
    }
    return { body, score: 0 };
  });
  const walls = Array.from({ length: 20 }, (_, y) => (y % 10 === 0 || y % 10 === 9 ? "....." : y % 10 === 4 ? "..##." : ".###.").repeat(4));
  const round = { version: 2, mode: "melee", target: 15, width: 20, height: 20, seed: 1, walls };
  return JSON.stringify({ ...round, start: { snakes, fruits: [[1, 4]] }, moves: Array(8).fill(lap.repeat(9).slice(23)) });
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
    "a second": Math.round(((calls.length - 1) * 1e6) / (calls[calls.length - 1].ts - calls[0].ts)),
    frames: whole.length,
    "game, ms": spread(game),
    "whole frame, ms": spread(whole),
    "over 16.7 ms": whole.filter((time) => time > FRAME_MS).length,
  };
}

/**
 * @param {Page} page
 * @param {number} rate How many times slower the CPU is made.
 * @returns {Promise<void>}
 */
async function throttle(page, rate) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/**
 * @param {string} replay
 * @param {{width: number, height: number}} viewport
 * @returns {Promise<Page>}
 */
async function openReplay(replay, viewport) {
  const page = await open(viewport);
  await page.getByRole("dialog").waitFor();
  await page.locator("#picker").setInputFiles({ name: "bench.json", mimeType: "application/json", buffer: Buffer.from(replay) });
  await page.getByRole("slider").waitFor();
  return page;
}

/**
 * @param {string} replay
 * @param {{width: number, height: number}} viewport
 * @param {number} rate
 * @returns {Promise<object>}
 */
async function replayed(replay, viewport, rate) {
  const page = await openReplay(replay, viewport);
  await throttle(page, rate);
  return traceFrames(page, 10);
}

/**
 * Seeks to scattered ticks of a replay of four million, one on each frame.
 * @returns {Promise<object>}
 */
async function seeking() {
  const replay = { version: 1, mode: "wrap", width: 20, height: 20, seed: 1, moves: ["R".repeat(4_000_000)] };
  const page = await openReplay(JSON.stringify(replay), PHONE);
  await page.getByRole("slider").evaluate((/** @type {HTMLInputElement} */ bar) => {
    setInterval(() => {
      bar.valueAsNumber = (bar.valueAsNumber + 1_527_863) % 4_000_000;
      bar.dispatchEvent(new Event("input"));
    }, 17);
  });
  await page.keyboard.press("Space");
  return traceFrames(page, 5);
}

/**
 * @param {string[]} bots
 * @param {{width: number, height: number}} viewport
 * @param {number} rate
 * @param {number} faster How many times Faster is pressed.
 * @returns {Promise<object>}
 */
async function watched(bots, viewport, rate, faster) {
  const page = await open(viewport);
  await chooseBots(page, bots);
  await throttle(page, rate);
  for (const key of ["Enter", ...Array(faster).fill("ArrowUp")]) await page.keyboard.press(key);
  return traceFrames(page, 10);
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
  await chooseBots(page, DUEL_BOTS.includes(bot) ? [bot, bot] : [bot]);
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
    for (;;) {
      while (!document.querySelector(".page")) {
        [clock, lastReading] = [clock + 60, 0];
        frame();
      }
      const elapsed = realNow() - start;
      if (elapsed > 3000) return { moves, share: moving / elapsed };
      // An end menu takes no press in its first moments.
      [clock, lastReading] = [clock + 500, 0];
      [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith("Another round"))?.click();
    }
  });
  const seconds = ((await cpuSeconds()) - before) * share;
  await page.close();
  return { moves, "mean CPU time, µs": +((seconds * 1e6) / moves).toFixed(2) };
}

/** @type {Record<string, () => Promise<object>>} */
const SCENES = {
  "390 cells, 1920x1080": () => replayed(longSnakeReplay(), DESKTOP, 1),
  "eight snakes in a maze, 1920x1080": () => replayed(eightSnakesReplay(), DESKTOP, 1),
  "eight snakes in a maze, 390x844, CPU 4x slower": () => replayed(eightSnakesReplay(), PHONE, 4),
  "three experts, 390x844": () => watched(["expert", "expert", "expert"], PHONE, 1, 0),
  "three experts, 390x844, CPU 4x slower": () => watched(["expert", "expert", "expert"], PHONE, 4, 0),
  "a seek in four million ticks, 390x844": seeking,
  "champion, 1920x1080": () => watched(["champion"], DESKTOP, 1, 0),
  "champion at top speed, 1920x1080": () => watched(["champion"], DESKTOP, 1, 7),
};

const allBots = [...SOLO_BOTS, ...DUEL_BOTS];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["frames", ...allBots];
const bots = wanted.filter((name) => allBots.includes(name));
const isWanted = (/** @type {string} */ scene) => wanted.some((name) => name === "frames" || (!bots.includes(name) && scene.startsWith(name)));
const scenes = Object.keys(SCENES).filter(isWanted);
console.log(`Chromium ${browser.version()}`);
if (scenes.length > 0) {
  console.log("CPU time of a frame: median / 99th percentile / most");
  /** @type {Record<string, object>} */
  const rows = {};
  for (const scene of scenes) rows[scene] = await SCENES[scene]();
  console.table(rows);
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
