import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * How to start the Chromium that is on `PATH`, or the one that `CHROMIUM` names.
 * @returns {import("playwright-core").LaunchOptions}
 */
export function launchOptions() {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("There is no chromium on PATH. Install it, or set CHROMIUM to its path.");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return { executablePath, args: [...quiet, "--disable-quic", "--disable-gpu"] };
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  return chromium.launch(launchOptions());
}
