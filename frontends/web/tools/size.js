// Prints what each built file weighs gzipped at the level that snake-server uses, and fails if together they pass the budget.

import { gzipSync } from "node:zlib";
import { builtFiles } from "./serve.js";

const BUDGET_BYTES = 350_000;

let total = 0;
for (const [name, bytes] of await builtFiles()) {
  const size = gzipSync(bytes, { level: 9 }).length;
  total += size;
  console.log(`${String(size).padStart(7)}  ${name}`);
}
console.log(`${String(total).padStart(7)}  bytes gzipped in all, of ${BUDGET_BYTES}`);
if (total >= BUDGET_BYTES) {
  console.error("The page is over its size budget.");
  process.exitCode = 1;
}
