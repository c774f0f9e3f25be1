import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./game.js";
import { winsAgainstEasy } from "./native.js";

const stored = (game, key) => game.page.evaluate((key) => localStorage.getItem(key), key);

/** Runs in the page, and leaves room for so many characters. */
function fillStorage(room) {
  localStorage.setItem("room", "x".repeat(room));
  for (let size = 1 << 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(size, "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
  localStorage.removeItem("room");
}

test("a reload keeps the best", async (t) => {
  const game = await open(t);
  await game.eatDaily(1);
  await game.finish();
  await game.visit();
  assert.equal(await game.note("Daily"), "Today 1");
});

test("a round goes on after a reload, and cannot once it is lost", async (t) => {
  const game = await open(t);
  await game.eatDaily(2);
  await game.visit();
  assert.deepEqual([await game.note("Daily"), await game.note("Continue")], ["Today 2", "Daily, 2 fruit"]);
  await game.choose("Continue");
  await game.steer("L");
  await game.wait(20);
  assert.match((await game.moves())[0], /^RRDDDDDDLL+$/);
  await game.visit();
  assert.equal(await game.item("Continue").count(), 0);
});

test("a round is its tab's own until that tab crashes, which loses no fruit", async (t) => {
  const game = await open(t);
  await game.eatDaily(2);
  await game.press("Escape");
  const other = await game.anotherTab();
  assert.equal(await other.item("Continue").count(), 0);

  const crashed = game.page.waitForEvent("crash");
  game.send("Page.crash").catch(() => {});
  await crashed;
  const reopened = await game.anotherTab();
  assert.deepEqual([await reopened.note("Daily"), await reopened.note("Continue")], ["Today 2", "Daily, 2 fruit"]);
});

test("a tab keeps its player through a reload, and the end screen names who was credited", async (t) => {
  const first = await open(t);
  await first.newPlayer("Ada");
  const second = await first.anotherTab();
  await second.newPlayer("Bo", "Player");
  await first.visit();
  await first.winDuel(winsAgainstEasy()[0]);
  assert.equal(await first.page.getByText("Credited to Ada.").count(), 1);
  await second.visit();
  assert.equal(await second.note("Player"), "Bo");
});

test("an exported save merges into another device's, and a second merge changes nothing", async (t) => {
  const phone = await open(t);
  await phone.eatDaily(2);
  await phone.finish();
  await phone.choose("Home", "Settings");
  const { name, text } = await phone.exported("Export save");

  const tablet = await open(t);
  await tablet.newPlayer("Bo");
  await tablet.choose("Settings");
  const merge = async () => {
    await tablet.openFile("Merge a save", name, Buffer.from(text));
    await tablet.notice.getByText(/./).waitFor();
    return stored(tablet, "snake.save");
  };
  assert.equal(await merge(), await merge());
  await tablet.visit();
  assert.deepEqual([await tablet.note("Daily"), await tablet.note("Player")], ["Today 2", "Bo"]);
});

test("the browser is asked to keep the save, but never in mid-round", async (t) => {
  const prepare = () => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => Boolean(++window.asked);
  };
  const game = await open(t, { prepare });
  await game.eatDaily(1);
  assert.equal(await game.page.evaluate(() => window.asked), 0);
  await game.finish();
  assert.equal(await game.page.evaluate(() => window.asked), 1);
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
  await game.page.evaluate(fillStorage, 0);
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

test("with storage nearly full, a damaged save is copied once however often saving is tried", async (t) => {
  const game = await open(t);
  await game.page.evaluate(() => localStorage.setItem("snake.save", "{"));
  await game.page.evaluate(fillStorage, 120);
  for (let tries = 0; tries < 3; tries++) await game.visit();
  const keys = await game.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("snake.")).sort());
  assert.deepEqual(keys, ["snake.save", "snake.save.damaged-1"]);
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
