import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * Where a program is.
 * @param {string} name
 * @returns {string}
 */
export function onPath(name) {
  const path = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`There is no ${name} on PATH. Install it, or see the README for how to name another.`);
  return path;
}

/**
 * How to start the Chromium that is on `PATH`, or the one that `CHROMIUM` names.
 * @returns {import("playwright-core").LaunchOptions}
 */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return { executablePath, args: [...quiet, "--disable-quic", "--disable-gpu"] };
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  return chromium.launch(launchOptions());
}
