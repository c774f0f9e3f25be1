// Input methods, through the browser's own composition events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./game.js";

async function compose(game, spelling) {
  for (let length = 1; length <= spelling.length; length++) {
    await game.send("Input.imeSetComposition", { text: spelling.slice(0, length), selectionStart: length, selectionEnd: length });
  }
}

test("a composition that is longer than any name gives the whole name", async (t) => {
  const game = await open(t);
  const name = "迪丽热巴迪力木拉提";
  await game.choose("Sign in", "New player");
  await compose(game, "di'li're'ba'di'li'mu'la'ti");
  await game.send("Input.insertText", { text: name });
  assert.equal(await game.page.getByRole("textbox").inputValue(), name);
  await game.press("Enter");
  assert.equal(await game.note("Player"), name);
});

test("the Enter with which Safari confirms a composition does not submit the name", async (t) => {
  const game = await open(t);
  await game.choose("Sign in", "New player");
  await compose(game, "hebi");
  await game.send("Input.insertText", { text: "蛇" });
  await game.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  assert.equal(await game.heading.textContent(), "New player");
  await game.press("Enter");
  assert.equal(await game.note("Player"), "蛇");
});

test("the browser's Unicode tables count and compare names as the native ones do", async (t) => {
  const game = await open(t);
  const family = "👩‍👩‍👧";
  await game.newPlayer(family.repeat(21));
  assert.match(await game.notice.textContent(), /20/);
  await game.page.getByRole("textbox").fill(`Zoe\u0308${family.repeat(17)}`);
  await game.press("Enter");
  await game.newPlayer(`ＺＯË${family.repeat(17)}`, "Player");
  assert.equal(await game.note("Player"), `Zoe\u0308${family.repeat(17)}`);
});
