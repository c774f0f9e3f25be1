import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./game.js";

const SIZES = [[320, 480], [320, 568], [568, 320], [390, 844], [844, 390], [768, 1024], [1024, 768], [1920, 1080]];

/** The parts of a round that stick out of the window or lie on one another. */
function misplaced() {
  const parts = [...document.querySelectorAll(".garden, .pad, .stat, .buttons button, .timeline, h2")].filter((it) => it.offsetWidth);
  // A pad is a turned square with round corners, so its bounding box is larger than what is seen.
  const boxes = parts.map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const [w, h] = [part.offsetWidth - 2, part.offsetHeight - 2];
    return Object.assign(new DOMRect(x + (width - w) / 2, y + (height - h) / 2, w, h), { name: part.className || part.tagName });
  });
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const outside = (it) => it.left < 0 || it.top < 0 || it.right > innerWidth || it.bottom > innerHeight;
  return boxes.filter((box) => outside(box) || boxes.some((other) => other !== box && overlap(box, other))).map((it) => it.name);
}

for (const [round, path, least = 0.65] of [
  ["a solo round", ["Classic"]],
  ["a duel of two", ["Duel a friend", "Start"]],
  ["a melee of four", ["Melee", ["Amber", "Person"], ["Blue", "Person"], ["Pink", "Person"], "Start"], 0.45],
  ["a watched duel", ["Watch a bot", "Two bots in a duel", "Watch"]],
]) {
  test(`${round} fits every screen`, async (t) => {
    const game = await open(t, { ...PHONE, deviceScaleFactor: 1 });
    for (const step of path) await (Array.isArray(step) ? game.pick(...step) : game.choose(step));
    for (const [width, height] of SIZES) {
      await game.page.setViewportSize({ width, height });
      assert.deepEqual(await game.page.evaluate(misplaced), [], `${width}x${height}`);
      const garden = await game.page.locator(".garden").boundingBox();
      assert.ok(garden.width >= least * Math.min(width, height), `a garden of ${garden.width} in ${width}x${height}`);
      for (const pad of await game.page.locator(".pad button[data-direction=up]").all()) {
        const { x, y, width: across } = await pad.boundingBox();
        const middle = x + across / 2;
        const isBeside = middle < garden.x || middle > garden.x + garden.width;
        const isAboveOrBelow = y + across / 2 < garden.y || y + across / 2 > garden.y + garden.height;
        assert.ok(width > height ? isBeside : isAboveOrBelow, `a pad in ${width}x${height}`);
      }
    }
  });
}

for (const [round, path] of [
  ["a duel of two", ["Duel a friend", "Start"]],
  ["a melee of four", ["Melee", ["Amber", "Person"], ["Blue", "Person"], ["Pink", "Person"], "Start"]],
]) {
  test(`${round} still fits, with whole names, once rounds are tallied`, async (t) => {
    const game = await open(t, { ...PHONE, deviceScaleFactor: 1 });
    for (const step of path) await (Array.isArray(step) ? game.pick(...step) : game.choose(step));
    await game.press("w", "i", "t");
    await game.skip(40);
    await game.choose("Play again");
    assert.ok((await game.page.locator(".tally").count()) >= 2);
    for (const [width, height] of [...SIZES, [568, 280], [667, 331], [844, 340], [1024, 600], [1024, 720]]) {
      await game.page.setViewportSize({ width, height });
      assert.deepEqual(await game.page.evaluate(misplaced), [], `${width}x${height}`);
      const cut = await game.page.locator(".stat dt").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      if (width > 568) assert.equal(cut, 0, `${width}x${height}`);
    }
  });
}

test("a tap on an option near the edge of a scrolling menu picks it", async (t) => {
  const game = await open(t, { ...PHONE, viewport: { width: 844, height: 390 } });
  await game.choose("Modes and mazes");
  await game.pause();
  const option = game.page.getByRole("radio", { name: "Large", exact: true });
  await option.evaluate((it) => (it.closest(".sheet").scrollTop += it.getBoundingClientRect().bottom - innerHeight + 4));
  const { x, y, width, height } = await option.boundingBox();
  await game.page.touchscreen.tap(x + width / 2, y + height / 2);
  await game.pause();
  assert.equal(await option.getAttribute("aria-checked"), "true");
});

test("no menu is wider than a 320 pixel phone", async (t) => {
  const game = await open(t, { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const label of ["Modes and mazes", "Duel a friend", "Melee", "Watch a bot", "Scores", "How to play", "Settings", "Sign in"]) {
    await game.choose(label);
    const spill = await game.page.locator(".page").evaluate((page) => {
      const { right } = page.getBoundingClientRect();
      return [...page.querySelectorAll("*")].filter((it) => it.getBoundingClientRect().right > right).length;
    });
    assert.equal(spill, 0, label);
    await game.choose("Back");
  }
});

test("Home fits 360x640 with a round to continue, a best and a long name", async (t) => {
  const game = await open(t, { ...PHONE, viewport: { width: 360, height: 640 } });
  await game.newPlayer("Maria Fernanda Gonza");
  await game.eatDaily(1);
  await game.visit();
  await game.item("Continue").waitFor();
  assert.equal(await game.page.locator(".sheet").evaluate((sheet) => sheet.scrollHeight), 640);
});

test("on a small phone only a long name is cut short, and the end card leaves the lawn in sight", async (t) => {
  const game = await open(t, { ...PHONE, viewport: { width: 320, height: 568 } });
  await game.newPlayer("Maria Fernanda Gonza");
  await game.pick("Level", "Expert");
  await game.choose("Duel the computer");
  await game.press("w");
  await game.skip(20);
  const [garden, card] = await Promise.all([".garden", ".page"].map((part) => game.page.locator(part).boundingBox()));
  assert.ok(garden.height >= 160 && garden.y + garden.height <= card.y, `${garden.height} high`);

  await game.choose("Play again");
  assert.deepEqual(await game.stats(), ["Maria Fernanda Gonza 0 won 0", "Target 15", "Expert 0 won 1"]);
  const cut = await game.page.locator(".stat *").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
  assert.deepEqual(cut, ["Maria Fernanda Gonza"]);
});

test("each picture of the help has a description of its own", async (t) => {
  const game = await open(t);
  await game.choose("How to play");
  const labels = [];
  const first = await game.heading.textContent();
  do {
    for (const picture of await game.page.getByRole("img").all()) labels.push(await picture.getAttribute("aria-label"));
    await game.press("ArrowRight");
  } while ((await game.heading.textContent()) !== first);
  assert.ok(labels.length > 5);
  assert.deepEqual([...new Set(labels)], labels);
});

test("the system's wish for less motion is the default, and Settings can overrule it", async (t) => {
  const game = await open(t, { reducedMotion: "reduce" });
  const isStill = () => game.page.locator("#screen").evaluate((screen) => "reducedMotion" in screen.dataset);
  assert.equal(await isStill(), true);
  await game.choose("Settings");
  await game.pick("Reduced motion", "Off");
  assert.equal(await isStill(), false);
});

for (const ratio of [1, 1.5, 3]) {
  test(`the garden has a pixel for each of the display's at a ratio of ${ratio}, after a resize too`, async (t) => {
    const game = await open(t, { deviceScaleFactor: ratio, viewport: { width: 400, height: 500 } });
    await game.choose("Classic");
    const isSharp = () =>
      [...document.querySelectorAll(".garden canvas")].every((canvas) => {
        const { width } = canvas.getBoundingClientRect();
        // The snake's head lies just past the middle, on both layers' paint.
        const [, , , alpha] = canvas.getContext("2d").getImageData(canvas.width * 0.5, canvas.height * 0.53, 1, 1).data;
        return Math.abs(canvas.width - width * devicePixelRatio) < 1 && alpha === 255;
      });
    assert.ok(await game.page.evaluate(isSharp));
    await game.page.evaluate(() => void (window.resized = new Promise((done) => addEventListener("resize", done))));
    await game.page.setViewportSize({ width: 701, height: 403 });
    await game.page.evaluate(() => window.resized);
    assert.ok(await game.page.evaluate(isSharp));
  });
}

test("a canvas that the browser has wiped is painted again", async (t) => {
  const game = await open(t);
  await game.choose("Classic");
  const isRepainted = await game.page.locator(".garden canvas").first().evaluate((canvas) => {
    const before = canvas.toDataURL();
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    return canvas.toDataURL() === before;
  });
  assert.ok(isRepainted);
});

test("a screen that stands still asks for no frames", async (t) => {
  const game = await open(t);
  await game.page.evaluate(() => {
    window.asked = 0;
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const real = window[name];
      window[name] = (...args) => (window.asked++, real(...args));
    }
  });
  const asked = () => game.page.evaluate(() => window.asked);
  await game.press("ArrowDown", "ArrowUp", "Enter");
  await game.wait(40);
  assert.equal(await asked(), 0);
  await game.steer("U");
  assert.ok((await asked()) > 0);
});
