// Mazes, several fruit and melees.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./game.js";
import { verify } from "./native.js";

const MAZE = [". . . . . # . . . .", ...Array(5).fill(". . . . . . . . . .")].join("\r\n");

async function runIntoSomething(game) {
  await game.press("ArrowUp");
  await game.skip(25);
  return (await game.exported()).text;
}

test("a maze is picked from twelve pictures, and played with three fruit", async (t) => {
  const game = await open(t, PHONE);
  await game.choose("Modes and mazes");
  await game.pick("Fruit", "3");
  await game.choose("Maze");
  const pictures = await game.page.locator(".thumbnail :first-child").evaluateAll((all) => all.map((it) => it.toDataURL()));
  assert.equal(new Set(pictures).size, 12);
  await game.choose("Pond", "Classic");
  const { end, fruits } = verify(await runIntoSomething(game));
  assert.deepEqual([end, fruits.length], ["wall", 3]);
});

for (const [way, bring] of [
  ["picked", (game) => game.openFile("Open a file", "mine.txt", Buffer.from(MAZE))],
  ["dropped", (game) => game.drop("mine.txt", MAZE)],
]) {
  test(`a ${way} maze file is played, on a garden of its own shape`, async (t) => {
    const game = await open(t, PHONE);
    await game.choose("Modes and mazes", "Maze");
    await bring(game);
    await game.page.getByRole("heading", { name: "Modes and mazes" }).waitFor();
    await game.choose("Classic");
    const { width, height } = await game.page.locator(".garden").boundingBox();
    assert.ok(width > 1.4 * height && width > 370, `${width}x${height}`);
    const { walls, moves } = JSON.parse(await runIntoSomething(game));
    assert.deepEqual([walls[0], moves], [".....#....", ["UUU"]]);
  });
}

async function meleeOfFour(t, device) {
  const game = await open(t, device);
  await game.choose("Melee");
  for (const seat of ["Amber", "Blue", "Pink"]) await game.pick(seat, "Person");
  await game.choose("Start");
  return game;
}

async function firstMoves(game) {
  await game.skip(30);
  const { text } = await game.exported();
  assert.equal(verify(text).end, "draw");
  return JSON.parse(text).moves.map((moves) => moves[0]);
}

test("four people steer a melee with four sets of keys", async (t) => {
  const game = await meleeOfFour(t);
  await game.press("s", "ArrowDown", "i", "t");
  assert.deepEqual(await firstMoves(game), ["D", "D", "U", "U"]);
});

test("four thumbs steer a melee at once", async (t) => {
  const game = await meleeOfFour(t, PHONE);
  const turns = Object.entries({ green: "down", amber: "down", blue: "up", pink: "up" });
  await game.touch("touchStart", ...(await Promise.all(turns.map(([who, way]) => game.centre(`.pad[data-colour=${who}] [data-direction=${way}]`)))));
  await game.touch("touchEnd");
  assert.deepEqual(await firstMoves(game), ["D", "D", "U", "U"]);
});
