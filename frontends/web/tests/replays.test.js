import assert from "node:assert/strict";
import { test } from "node:test";
import { open, verify } from "./game.js";

const REPLAY = '{"version":1,"mode":"classic","width":14,"height":14,"seed":7,"moves":["RRUULD"]}';
const watching = (game) => game.page.getByRole("heading", { name: /^Replay/ }).waitFor();

test("a downloaded replay opens and plays to the same score", async (t) => {
  const game = await open(t);
  await game.eatDaily(2);
  await game.finish();
  const { name, text } = await game.exported();
  assert.equal(name, "snake-classic-2027-01-02.json");
  await game.choose("Home", "Scores", "Replays");
  await game.openFile(name, Buffer.from(text));
  await watching(game);
  await game.wait(20);
  assert.deepEqual(await game.stats(), ["Score 2", `Moves ${verify(text).ticks}`]);
});

test("a replay opens as Windows saves it, and the same file opens twice", async (t) => {
  const game = await open(t);
  await game.choose("Scores", "Replays");
  for (const encoding of ["utf8", "utf16le", "utf16le"]) {
    await game.openFile("round.json", Buffer.from(`\ufeff${REPLAY}\r\n`, encoding));
    await watching(game);
    await game.page.getByRole("button", { name: "Step" }).click();
    assert.deepEqual(await game.stats(), ["Score 0", "Moves 1"]);
    await game.press("Escape");
  }
});

test("a dropped replay opens, and a bad or huge one is refused by name", async (t) => {
  const game = await open(t);
  const drop = (name, text, copies = 1) =>
    game.page.evaluate(
      ([name, text, copies]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(copies)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text, copies],
    );
  await drop("<b>bad.json", REPLAY.replace("RRUULD", "RX"));
  await game.notice.getByText("<b>bad.json").waitFor();
  await drop("huge.json", " ", 64 * 2 ** 20 + 1);
  assert.equal(await game.notice.textContent(), "Cannot open huge.json: it is larger than 64 MiB.");
  await drop("good.json", REPLAY);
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
