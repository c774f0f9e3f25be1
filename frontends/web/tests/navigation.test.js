import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./game.js";

const onOwnEntry = (game, wanted) => game.page.waitForFunction((wanted) => Boolean(history.state) === wanted, wanted);

async function back(game, heading) {
  await onOwnEntry(game, true);
  await game.page.evaluate(() => history.back());
  await game.page.getByRole("heading", { name: heading, exact: true }).waitFor();
}

test("the browser's Back does what Escape does, and leaves the site only from Home", async (t) => {
  const game = await open(t);
  await game.choose("Scores", "Replays");
  await back(game, "Scores");
  await back(game, "Snake");
  await game.choose("Modes and mazes", "Wrap");
  await game.steer("U");
  await back(game, "Paused");
  await game.choose("Home");
  await onOwnEntry(game, false);
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("a reload away from Home leaves no spare step for Back", async (t) => {
  const game = await open(t);
  await game.choose("Settings");
  await onOwnEntry(game, true);
  await game.page.reload();
  await onOwnEntry(game, false);
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("a new page opens at its top, and the selection is always in sight", async (t) => {
  const game = await open(t, { ...PHONE, viewport: { width: 844, height: 240 } });
  const scrolled = () => game.page.locator(".sheet").evaluate((sheet) => sheet.scrollTop);
  const isInSight = async () => {
    const { y, height } = await game.page.locator("[data-selected]").boundingBox();
    return y >= 0 && y + height <= 240;
  };
  await game.item("Settings").scrollIntoViewIfNeeded();
  assert.ok((await scrolled()) > 0);
  await game.choose("Settings");
  assert.deepEqual([await scrolled(), await isInSight()], [0, true]);
  await game.press("Escape");
  assert.ok(await isInSight());
});
