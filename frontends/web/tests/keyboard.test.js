import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./game.js";
import { verify } from "./native.js";

test("a keyboard round ends in the browser as it does natively", async (t) => {
  const game = await open(t);
  await game.eatDaily(2);
  assert.deepEqual(await game.stats(), ["Score 2", "Best today 2"]);
  await game.wait(20);
  assert.equal(await game.heading.textContent(), "You hit the wall");

  const { text } = await game.exported();
  const { seed, result } = JSON.parse(text);
  assert.deepEqual({ seed, result }, { seed: 20270102, result: { end: "wall", scores: [2] } });
  const { end, scores } = verify(text);
  assert.deepEqual({ end, scores }, result);
});

test("a duel against the computer ends in the browser as it does natively", async (t) => {
  const game = await open(t);
  await game.pick("Level", "Expert");
  await game.choose("Duel the computer");
  assert.deepEqual(await game.stats(), ["You 0", "Target 15", "Expert 0"]);
  await game.steer("ULLLL");
  await game.wait(8);
  assert.equal(await game.heading.textContent(), "Expert wins");

  const { text } = await game.exported();
  assert.equal(JSON.parse(text).moves[0], "ULLLL");
  assert.equal(verify(text).end, "amber");
});

test("two turns within a tick are both played, and a held key adds none", async (t) => {
  const game = await open(t);
  await game.choose("Classic");
  await game.page.keyboard.down("ArrowDown");
  await game.wait(0.5);
  await game.press("ArrowLeft", "ArrowUp");
  await game.wait(2);
  await game.press("ArrowLeft");
  await game.page.keyboard.down("ArrowDown");
  await game.wait(2);
  await game.finish();
  assert.deepEqual(await game.moves(), ["DLULL"]);
});

test("W A S D steer by position on AZERTY with Caps Lock, and not with Control", async (t) => {
  const game = await open(t);
  await game.choose("Classic");
  const devtools = await game.page.context().newCDPSession(game.page);
  const press = (code, key, modifiers) => devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, modifiers });
  await press("KeyW", "Z");
  await game.wait(0.5);
  await press("KeyA", "Q");
  await game.wait(1);
  await press("KeyZ", "W");
  await press("KeyS", "S", 2);
  await game.wait(1);
  await game.finish();
  assert.deepEqual(await game.moves(), ["ULL"]);
});

test("the keys of a round are kept from the browser", async (t) => {
  const game = await open(t);
  await game.choose("Modes and mazes", "Wrap");
  await game.page.evaluate(() => {
    window.unclaimed = [];
    addEventListener("keydown", (event) => event.defaultPrevented || window.unclaimed.push(event.key));
  });
  await game.press("ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight", "Space", "Tab");
  assert.deepEqual(await game.page.evaluate(() => window.unclaimed), ["Tab"]);
  assert.deepEqual(await game.displacement(), []);
});

test("the focus and the selection follow each other through a menu", async (t) => {
  const game = await open(t);
  const focused = () => game.page.locator(":focus").ariaSnapshot();
  assert.equal(await focused(), '- button "Classic"');
  await game.press("ArrowDown", "ArrowRight");
  assert.equal(await focused(), '- button "Modes and mazes"');
  await game.press("Tab", "ArrowDown");
  assert.equal(await focused(), '- radio "Easy" [checked]');
  await game.press("ArrowRight");
  assert.equal(await focused(), '- radio "Normal" [checked]');
  await game.press("Shift+Tab", "Enter");
  assert.deepEqual(await game.stats(), ["You 0", "Target 15", "Normal 0"]);

  await game.press("Tab", "Enter");
  assert.equal(await game.page.getByRole("dialog", { name: "Paused" }).count(), 1);
  assert.equal(await focused(), '- button "Resume"');
});

for (const rate of [30, 60, 144]) {
  test(`the pace is the same at ${rate} frames a second, and a hitch plays no burst`, async (t) => {
    const game = await open(t);
    await game.page.evaluate((gap) => {
      window.requestAnimationFrame = (frame) => setTimeout(frame, gap);
      window.cancelAnimationFrame = clearTimeout;
    }, 1000 / rate);
    await game.choose("Modes and mazes", "Wrap");
    await game.press("ArrowUp");
    await game.wait(7.5);
    await game.page.clock.fastForward(5000);
    await game.finish();
    assert.equal((await game.moves())[0].length, 8 + 1);
  });
}

test("after a pause facing a wall, straight back goes on waiting", async (t) => {
  const game = await open(t);
  await game.choose("Classic");
  await game.steer("UUUUUUU");
  await game.press("Escape", "Escape", "ArrowDown");
  await game.wait(8);
  assert.equal(await game.prompt.textContent(), "Press a direction to go on");
});

test("both friends get their first turn in", async (t) => {
  const game = await open(t);
  await game.choose("Duel a friend", "Start");
  await game.press("w");
  await game.wait(0.5);
  await game.press("ArrowDown");
  await game.wait(20);
  assert.deepEqual(await game.moves(), ["U".repeat(10), "D".repeat(10)]);
});
