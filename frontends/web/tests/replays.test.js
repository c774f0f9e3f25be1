import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./game.js";
import { verify } from "./native.js";

const REPLAY = '{"version":1,"mode":"classic","width":14,"height":14,"seed":7,"moves":["RRUULD"]}';
const watching = (game) => game.page.getByRole("heading", { name: /^Replay/ }).waitFor();

test("a downloaded replay opens and plays to the same score", async (t) => {
  const game = await open(t);
  await game.eatDaily(2);
  await game.finish();
  const { name, text } = await game.exported();
  assert.match(name, /^snake-daily-2027-01-02-\w+\.json$/);
  await game.choose("Home", "Scores", "Replays");
  await game.openFile("Open a replay file", name, Buffer.from(text));
  await watching(game);
  await game.wait(20);
  assert.deepEqual(await game.stats(), ["Score 2", `Moves ${verify(text).ticks}`]);
});

test("a replay opens as Windows saves it, and the same file opens twice", async (t) => {
  const game = await open(t);
  await game.choose("Scores", "Replays");
  for (const encoding of ["utf8", "utf16le", "utf16le"]) {
    await game.openFile("Open a replay file", "round.json", Buffer.from(`\ufeff${REPLAY}\r\n`, encoding));
    await watching(game);
    await game.page.getByRole("button", { name: /Step$/ }).click();
    assert.deepEqual(await game.stats(), ["Score 0", "Moves 1"]);
    await game.press("Escape");
  }
});

test("a dropped replay opens, and a bad or huge one is refused by name", async (t) => {
  const game = await open(t);
  await game.drop("<b>bad.json", REPLAY.replace("RRUULD", "RX"));
  await game.notice.getByText("<b>bad.json").waitFor();
  await game.drop("huge.json", " ", 64 * 2 ** 20 + 1);
  assert.equal(await game.notice.textContent(), "Cannot open huge.json: it is larger than 64 MiB.");
  await game.drop("good.json", REPLAY);
  await watching(game);
});

test("a bot's whole round in WebAssembly verifies natively", async (t) => {
  const game = await open(t);
  await game.choose("Watch a bot");
  await game.pick("Bot", "loop");
  await game.pick("Lawn", "Small");
  await game.choose("Watch");
  await game.press(...Array(7).fill("ArrowUp"));
  await game.wait(12);
  assert.equal(await game.heading.textContent(), "Filled the lawn!");
  const { end, scores, ticks } = verify((await game.exported()).text);
  assert.deepEqual([end, scores], ["filled", [97]]);
  assert.deepEqual(await game.stats(), ["Score 97", `Moves ${ticks}`]);
});

test("sounds play unless they are turned off", async (t) => {
  const prepare = () => {
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push(this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01));
    };
  };
  const game = await open(t, { prepare });
  const heard = () => game.page.evaluate(() => window.sounds.splice(0));
  await game.eatDaily(1);
  assert.deepEqual(await heard(), [true, true]);
  await game.press("Escape");
  await game.choose("Home", "Settings");
  await game.pick("Sound", "Off");
  await heard();
  await game.choose("Back");
  await game.eatDaily(1);
  assert.deepEqual(await heard(), []);
});

test("a finger on the bar seeks, and the keys and the menu still work afterwards", async (t) => {
  const game = await open(t, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await game.drop("long.json", REPLAY.replace("classic", "wrap").replace("RRUULD", "R".repeat(1000)));
  await watching(game);
  const bar = game.page.getByRole("slider");
  const moves = async () => Number((await game.stats()).at(-1).split(" ")[1]);
  const { x, y, width, height } = await bar.boundingBox();
  await game.swipe({ x: x + 8, y: y + height / 2 }, [30, 0], [100, 0], [width / 2 - 8, 0]);
  const middle = await moves();
  assert.ok(Math.abs(middle - 500) < 10, `${middle}`);

  await game.press("ArrowLeft");
  assert.deepEqual([await moves(), await bar.inputValue()], [middle - 1, `${middle - 1}`]);
  await game.press("End");
  assert.equal(await moves(), 990);
  await game.page.getByRole("button", { name: "More" }).click();
  await game.choose("Copy position");
  assert.match(await game.page.evaluate(() => navigator.clipboard.readText()), /^wrap.*(\n.+){14}\n?$/);
});
