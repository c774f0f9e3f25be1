// The page against a real snake-server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./game.js";
import { leaderboardServer, winsAgainstEasy } from "./native.js";

const PASSWORD = "hedge & hoop 蛇";
const WINS = winsAgainstEasy();

async function openServed(t) {
  const game = await open(t, { served: await leaderboardServer(t) });
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  return game;
}

/** From the Players page. */
async function register(game, name) {
  await game.choose("Create an account");
  for (const text of [name, PASSWORD, PASSWORD]) {
    await game.page.keyboard.type(text);
    await game.press("Tab");
  }
  await game.press("Enter");
  await game.shows(/^(Snake|You win!)$/);
}

/** From the Players page, as a password manager does it: it fills fields that have no focus, and submits the form. */
async function signInByManager(game, name) {
  await game.choose("Sign in with a password");
  await game.page.locator("form").evaluate((form, values) => {
    const fields = ["[autocomplete=username]", "[type=password][autocomplete=current-password]"].map((it) => form.querySelector(it));
    fields.forEach((field, index) => (field.value = values[index]));
    fields.forEach((field) => field.dispatchEvent(new Event("input", { bubbles: true })));
    form.requestSubmit();
  }, [name, PASSWORD]);
  await game.shows(/^Snake$/);
}

test("a guest wins offline, reconnects, registers, and has exactly 10 points, on a second device too", async (t) => {
  const game = await openServed(t);
  await game.page.context().setOffline(true);
  await game.visit();
  await game.winDuel(WINS[0]);
  await game.page.context().setOffline(false);
  await game.choose("Sign in");
  await register(game, "<b>Ada</b>");
  await game.shows("The server has counted it.");
  await game.visit();
  await game.choose("Player");
  await game.shows("with 10 points");
  assert.deepEqual(await game.served.points(), { "<b>Ada</b>": 10 });

  const second = await open(t, { served: game.served });
  await second.choose("Sign in");
  await signInByManager(second, "<b>Ada</b>");
  await second.choose("Scores", "Leaderboard");
  await second.shows("You are number 1");
  assert.deepEqual(await second.page.locator("tr[aria-current]").innerText(), "1. <b>Ada</b>\t10");
});

test("two players on one device never get each other's wins", async (t) => {
  const game = await openServed(t);
  await game.choose("Sign in");
  await register(game, "Ada");
  await game.page.context().setOffline(true);
  await game.winDuel(WINS[0]);
  await game.choose("Home");
  await game.winDuel(WINS[1]);
  await game.choose("Home", "Player", "Sign out");
  await game.page.context().setOffline(false);

  await register(game, "Bo");
  await game.winDuel(WINS[2]);
  await game.shows("Credited to Bo. The server has counted it.");
  assert.equal((await game.served.points()).Bo, 10);

  await game.choose("Home", "Player", "Sign out");
  await signInByManager(game, "Ada");
  await game.choose("Player");
  await game.shows("with 20 points");
  assert.deepEqual(await game.served.points(), { Ada: 20, Bo: 10 });
});

test("a win whose reply is lost goes up again on reconnecting, and counts once", async (t) => {
  const game = await openServed(t);
  const context = game.page.context();
  await game.choose("Sign in");
  await register(game, "Ada");
  await context.route("**/wins", (route) => route.fetch().then(() => route.abort()));
  await game.winDuel(WINS[0]);
  await game.shows("It waits until the server answers.");
  await context.unrouteAll({ behavior: "wait" });
  await context.setOffline(true);
  await context.setOffline(false);
  await game.shows("The server has counted it.");
  assert.deepEqual(await game.served.points(), { Ada: 10 });
});

test("no password or token is in the page's markup, its cache or an exported save", async (t) => {
  const game = await openServed(t);
  await game.choose("Sign in", "Create an account");
  await game.page.getByLabel("Password", { exact: true }).fill("swordfish");
  assert.ok(!(await game.page.content()).includes("swordfish"));
  await game.press("Escape");
  const answered = game.page.waitForResponse("**/accounts");
  await register(game, "Ada");
  const { token } = await (await answered).json();
  await game.choose("Scores", "Leaderboard");
  await game.shows(/^(Nobody is here|You are number|The best on)/);
  await game.choose("Back", "Back", "Settings");
  const { text } = await game.exported("Export save");
  assert.deepEqual(["Ada", token, PASSWORD].map((part) => text.includes(part)), [true, false, false]);
  const cached = await game.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  assert.deepEqual([cached.includes(game.served.url), cached.filter((url) => url.includes("/api/"))], [true, []]);
});

test("a page from any other host offers no account, and sends nothing", async (t) => {
  const game = await open(t);
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  const requests = [];
  game.page.context().on("request", (request) => requests.push(request.url()));
  await game.winDuel(WINS[0]);
  await game.choose("Sign in");
  assert.equal(await game.item("Create an account").count(), 0);
  await game.choose("New player");
  await game.press("A", "Enter");
  await game.choose("Home", "Scores", "Leaderboard");
  // The browser fetches the icon again for each history entry.
  assert.deepEqual(requests.filter((url) => !url.endsWith("/icon.svg")), []);
});
