import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./game.js";

const arrow = (colour, direction) => `.pad[data-colour=${colour}] [data-direction=${direction}]`;

test("one L-shaped swipe makes two turns before the finger lifts", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Classic");
  const { x, y } = await game.centre(".garden");
  await game.touch("touchStart", { x, y });
  await game.touch("touchMove", { x, y: y - 60 });
  await game.touch("touchMove", { x: x - 60, y: y - 60 });
  await game.wait(2.5);
  await game.page.getByRole("button", { name: "Pause" }).click();
  await game.touch("touchEnd");
  await game.choose("Finish round");
  assert.deepEqual(await game.moves(), ["ULL"]);
});

test("a mouse drag steers too, even beside the garden", async (t) => {
  const game = await open(t);
  await game.choose("Classic");
  const { mouse } = game.page;
  await mouse.move(80, 300);
  await mouse.down();
  await mouse.move(80, 360, { steps: 5 });
  await mouse.move(20, 360, { steps: 5 });
  await mouse.up();
  await mouse.move(20, 200, { steps: 5 });
  await game.wait(2.5);
  await game.finish();
  assert.deepEqual(await game.moves(), ["DLL"]);
});

test("both pads work at once", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Duel a friend", "Start");
  await game.press("d");
  await game.wait(1.5);
  await game.touch("touchStart", await game.centre(arrow("green", "up")), await game.centre(arrow("amber", "down")));
  await game.wait(1);
  // Each thumb rolls to the next arrow without lifting.
  await game.touch("touchMove", await game.centre(arrow("green", "left")), await game.centre(arrow("amber", "right")));
  await game.wait(12);
  await game.touch("touchEnd");
  assert.equal(await game.heading.textContent(), "A draw");
  assert.deepEqual(await game.moves(), ["RULLLLL", "LDRRRRR"]);
});

test("a pad answers a click that has no pointer, as from a screen reader", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Classic");
  await game.page.getByRole("button", { name: "down" }).evaluate((button) => button.click());
  await game.finish();
  assert.deepEqual(await game.moves(), ["D"]);
});

for (const [device, setting, pads] of [
  ["phone", "Auto", 1],
  ["phone", "Never", 0],
  ["desktop", "Auto", 0],
  ["desktop", "Always", 1],
]) {
  test(`against the computer a ${device} set to ${setting} has ${pads} of the pads`, async (t) => {
    const game = await open(t, device === "phone" ? PHONE : {});
    await game.choose("Settings");
    await game.pick("Arrow pad", setting);
    await game.choose("Back", "Duel the computer");
    assert.equal(await game.page.getByRole("group", { name: "Arrow pad" }).count(), pads);
  });
}

test("a pinch or a long swipe neither zooms nor scrolls a round", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Modes and mazes", "Wrap");
  for (const part of [".garden", ".pad", ".stats"]) await game.pinch(part);
  await game.touch("touchStart", { x: 200, y: 500 });
  for (const y of [400, 200, 20]) await game.touch("touchMove", { x: 200, y });
  await game.touch("touchEnd");
  assert.deepEqual(await game.displacement(), []);

  // A menu may be zoomed, which also shows that the pinch is a real one.
  await game.press("Escape");
  await game.pinch(".page");
  assert.notDeepEqual(await game.displacement(), []);
});
