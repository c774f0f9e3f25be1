import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./game.js";

async function installed(t) {
  const game = await open(t);
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  return game;
}

const cached = (game) =>
  game.page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url.split("/").pop());
  });

/** Serves a build with another title and another name for its WebAssembly, and returns the old name and the new. */
function deploy({ files }) {
  const wasm = [...files.keys()].find((name) => name.endsWith(".wasm"));
  const page = files.get("index.html").toString();
  files.set("index.html", Buffer.from(page.replaceAll(wasm, `new-${wasm}`).replace("<title>", "<title>New ")));
  files.set(`new-${wasm}`, files.get(wasm));
  files.delete(wasm);
  return [wasm, `new-${wasm}`];
}

test("after one visit under a sub-path the game plays with the server gone", async (t) => {
  const game = await installed(t);
  game.served.stop();
  await game.visit();
  await game.eatDaily(1);
  assert.deepEqual(await game.stats(), ["Score 1", "Best today 1"]);

  await game.page.goto(`${game.served.url}index.html?from=a-friend`);
  assert.equal(await game.heading.textContent(), "Snake");
});

test("a new build replaces the cached one", async (t) => {
  const game = await installed(t);
  const [oldWasm, newWasm] = deploy(game.served);
  await game.visit();
  assert.equal(await game.page.title(), "New Snake");
  const files = await cached(game);
  assert.deepEqual([files.includes(oldWasm), files.includes(newWasm)], [false, true]);

  game.served.stop();
  await game.visit();
  assert.equal(await game.page.title(), "New Snake");
});

test("a build that is only half uploaded leaves the cached one working", async (t) => {
  const game = await installed(t);
  const [, newWasm] = deploy(game.served);
  game.served.files.delete(newWasm);
  await game.visit();
  assert.equal(await game.page.title(), "Snake");
});

test("a page that is not the game, such as a host's holding page, does not replace it", async (t) => {
  const game = await installed(t);
  game.served.files.set("index.html", Buffer.from("<title>Back soon</title>"));
  await game.visit();
  assert.equal(await game.page.title(), "Snake");
});
