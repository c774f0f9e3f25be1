// The native programs, which check the page's replays and serve it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const program = (name) => join(process.env.SNAKE_PROGRAMS ?? beside("../../../target/debug"), name);
const scratch = () => mkdtempSync(join(tmpdir(), "snake-web-"));

/** The end of a replay, as the native engine plays it. */
export function verify(replay) {
  return JSON.parse(execFileSync(program("snake-arena"), ["verify", "--json", "-"], { input: replay }));
}

/** Ranked wins against Easy, shortest first. */
export function winsAgainstEasy() {
  const folder = scratch();
  execFileSync(program("snake-arena"), ["duel", "--green", "normal", "--amber", "easy", "--games", "200", "--replays", folder]);
  const replays = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
  rmSync(folder, { recursive: true });
  return replays.filter(({ result }) => result.end === "green").sort((a, b) => a.moves[0].length - b.moves[0].length);
}

/** Runs snake-server with an empty database and the built page, for one test. */
export async function leaderboardServer(t) {
  const folder = scratch();
  const options = ["--listen", "127.0.0.1:0", "--database", `sqlite:${join(folder, "snake.db")}`, "--site", beside("../dist")];
  const server = spawn(program("snake-server"), options, { stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(server, "close");
  t.after(async () => {
    server.kill("SIGKILL");
    await closed;
    rmSync(folder, { recursive: true });
  });
  for await (const line of createInterface(server.stdout)) {
    const url = `${line.match(/http:\S+/)[0]}/`;
    const points = async () => {
      const { players } = await (await fetch(`${url}api/v1/leaderboard`)).json();
      return Object.fromEntries(players.map(({ name, points }) => [name, points]));
    };
    return { url, points };
  }
  throw new Error("snake-server ended before it listened.");
}
