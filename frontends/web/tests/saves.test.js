import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./game.js";

const stored = (game, key) => game.page.evaluate((key) => localStorage.getItem(key), key);

test("a reload keeps the best", async (t) => {
  const game = await open(t);
  await game.eatDaily(1);
  await game.finish();
  await game.visit();
  assert.equal(await game.note("Daily"), "Today 1");
});

test("leaving the page in mid-round keeps the score", async (t) => {
  const game = await open(t);
  await game.eatDaily(2);
  await game.visit();
  assert.equal(await game.note("Daily"), "Today 2");
});

test("two tabs lose nothing, and each shows what the other saved", async (t) => {
  const first = await open(t);
  const second = await first.anotherTab();
  await second.choose("Sign in", "New player");
  await first.eatDaily(1);
  await first.finish();
  await second.page.keyboard.type("Ada");
  await second.press("Enter");
  await second.page.getByText("Today 1").waitFor();

  await first.choose("Home");
  await first.eatDaily(2);
  await first.finish();
  await second.page.getByText("Today 2").waitFor();
  const third = await first.anotherTab();
  assert.deepEqual([await third.note("Daily"), await third.note("Player")], ["Today 2", "Ada"]);
});

test("blocked storage is reported, and the game goes on", async (t) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  const game = await open(t, { prepare });
  assert.match(await game.notice.textContent(), /Cannot save: this browser blocks storage/);
  await game.eatDaily(1);
  await game.finish();
  await game.choose("Home");
  assert.equal(await game.note("Daily"), "Today 1");
});

test("full storage is reported, and the score is saved once there is room", async (t) => {
  const game = await open(t);
  await game.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await game.eatDaily(1);
  await game.finish();
  assert.match(await game.notice.textContent(), /Cannot save: this browser's storage for the page is full/);
  await game.page.evaluate(() => localStorage.clear());
  await game.visit();
  assert.equal(await game.note("Daily"), "Today 1");
});

test("each damaged save is reported and kept whole", async (t) => {
  const game = await open(t);
  const damaged = ["", '{"version":1,"bes'];
  for (const [index, text] of damaged.entries()) {
    await game.page.evaluate((text) => localStorage.setItem("snake.save", text), text);
    await game.visit();
    assert.match(await game.notice.textContent(), new RegExp(`damaged.*snake.save.damaged-${index + 1}`));
  }
  assert.deepEqual([await stored(game, "snake.save.damaged-1"), await stored(game, "snake.save.damaged-2")], damaged);
});

test("a name is text, and typing it moves no menu", async (t) => {
  const game = await open(t);
  const name = "<img src=q> wasd 蛇&";
  await game.choose("Sign in", "New player");
  await game.page.keyboard.type(name.slice(1));
  await game.press("Home", "<", "Enter");
  assert.equal(await game.note("Player"), name);
  await game.choose("Scores", "Leaderboard");
  assert.equal(await game.page.getByRole("rowheader").textContent(), `1. ${name}`);
  await game.choose("Back", "Back", "Duel the computer");
  assert.equal((await game.stats())[0], `${name} 0`);
  assert.equal(await game.page.locator("img").count(), 0);
});

test("the Daily's result goes on the clipboard", async (t) => {
  const game = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await game.eatDaily(1);
  await game.finish();
  await game.choose("Copy Daily result");
  const line = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.match(line, /2027-01-02/);
  assert.equal(await game.page.getByText(line).count(), 1);
});
