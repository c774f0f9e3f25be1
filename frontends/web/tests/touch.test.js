// Touches that once did nothing, or the wrong thing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./game.js";

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const pause = (game) => game.page.getByRole("button", { name: "Pause" });

/** A fast stroke and a tap a quarter of a second later, by the events' own times. */
async function flickThenTap(game, from, target) {
  const start = Date.now() / 1000;
  const touch = (type, seconds, ...touchPoints) =>
    game.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds });
  await touch("touchStart", 0, from);
  for (const step of [1, 2, 3, 4]) await touch("touchMove", step / 100, { x: from.x, y: from.y - 35 * step });
  await touch("touchEnd", 0.045);
  await touch("touchStart", 0.25, target);
  await touch("touchEnd", 0.3);
}

async function tapWhileResting(game, resting, target) {
  await game.touch("touchStart", resting);
  await game.touch("touchStart", resting, target);
  await game.touch("touchEnd", { ...target, id: 1 });
}

test("Pause takes a tap just after a flick", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Modes and mazes", "Wrap");
  await flickThenTap(game, await game.centre(".garden"), await game.centre(pause(game)));
  assert.deepEqual(await game.heading.allTextContents(), ["Paused"]);
});

test("Pause and Play again take a tap while another finger rests on a pad", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Classic");
  const thumb = await game.centre(".pad [data-direction=up]");
  await tapWhileResting(game, thumb, await game.centre(pause(game)));
  assert.deepEqual(await game.heading.allTextContents(), ["Paused"]);

  await game.choose("Finish round");
  await game.wait(8);
  const again = await game.centre(game.item("Play again"));
  await game.touch("touchStart", thumb, again);
  await game.touch("touchEnd", { ...again, id: 1 });
  assert.equal(await game.prompt.textContent(), "Press a direction to start");
});

test("a finger that slides off a button presses nothing, and the browser adds no click to a tap", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Classic");
  await game.swipe(await game.centre(pause(game)), [-60, 40], [-120, 80]);
  assert.equal(await game.heading.count(), 0);
  await game.page.evaluate(() => addEventListener("click", () => (window.clicked = true), true));
  await game.tap(await game.centre(pause(game)));
  await game.pause();
  await game.tap(await game.centre(game.item("Resume")));
  assert.deepEqual([await game.heading.count(), await game.page.evaluate(() => window.clicked)], [0, undefined]);
});

test("the second half of a double tap does nothing on the next screen", async (t) => {
  const game = await open(t, PHONE);
  const home = await game.page.getByRole("dialog").ariaSnapshot();
  for (const across of [-110, 0, 110]) {
    await game.choose("Settings");
    await game.pause();
    const { x, y } = await game.centre(game.item("Back"));
    await game.tap({ x: x + across, y });
    await game.wait(1);
    await game.tap({ x: x + across, y });
    assert.equal(await game.page.getByRole("dialog").ariaSnapshot(), home);
  }
});

test("a late turn on the pad does not press the end screen", async (t) => {
  const game = await open(t, SIDEWAYS);
  await game.choose("Duel a friend", "Start");
  const arrows = await Promise.all((await game.page.locator(".pad[data-colour=amber] button").all()).map((it) => game.centre(it)));
  await game.press("w");
  while ((await game.heading.count()) === 0) await game.wait(1);
  for (const arrow of arrows) await game.tap(arrow);
  assert.equal(await game.heading.textContent(), "Amber wins");
});

test("a swipe up from the pad's lower half turns the snake up", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Modes and mazes", "Wrap");
  await game.steer("R");
  await game.swipe(await game.centre(".pad [data-direction=down]"), [0, -25], [0, -70], [0, -110]);
  await game.wait(2);
  await game.finish();
  assert.deepEqual(await game.moves(), ["RUU"]);
});

test("a round starts whole after a pinch on Home", async (t) => {
  const game = await open(t, PHONE);
  await game.pinch(".picture");
  assert.notDeepEqual(await game.displacement(), []);
  await game.press("Enter");
  await game.page.waitForFunction(() => visualViewport.scale === 1);
  assert.deepEqual(await game.displacement(), []);
});

test("where the browser stays zoomed, a round lets the player pinch back out", async (t) => {
  const game = await open(t, { hasTouch: true });
  await game.pinch(".picture");
  await game.press("Enter");
  const { x, y } = await game.page.evaluate(() => ({ x: visualViewport.width / 2, y: visualViewport.height / 2 }));
  assert.notDeepEqual(await game.displacement(), []);
  await game.touch("touchStart", { x: x - 120, y }, { x: x + 120, y });
  for (const gap of [90, 60, 30, 10]) await game.touch("touchMove", { x: x - gap, y }, { x: x + gap, y });
  await game.touch("touchEnd");
  await game.page.waitForFunction(() => visualViewport.scale === 1);
});

test("turning the phone stops the snake", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Modes and mazes", "Wrap");
  await game.steer("U");
  await game.page.setViewportSize(SIDEWAYS.viewport);
  await game.prompt.getByText("Press a direction to go on").waitFor();
  await game.wait(8);
  await game.finish();
  assert.deepEqual(await game.moves(), ["U"]);
});
