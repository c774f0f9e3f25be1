// A static file server on the loopback interface, for the tests and the benchmark.

import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const DIST = new URL("../dist/", import.meta.url);
const SUB_PATH = "/games/snake/";
// The policy that snake-server sends.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; " +
  "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
const TYPES = new Map([
  [".css", "text/css"],
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
  [".webmanifest", "application/manifest+json"],
]);

/**
 * The built page's files, by name.
 * @returns {Promise<Map<string, Buffer>>}
 */
export async function builtFiles() {
  const files = new Map();
  for (const name of await readdir(DIST)) files.set(name, await readFile(new URL(name, DIST)));
  return files;
}

/**
 * Serves the built page under a sub-path. Changing `files` changes what is served.
 * @returns {Promise<{url: string, files: Map<string, Buffer>, stop: () => void}>}
 */
export async function serve() {
  const files = await builtFiles();
  const server = createServer((request, response) => {
    const [path] = (request.url ?? "").split("?");
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) ? files.get(name) : undefined;
    if (!body) return void response.writeHead(404).end();
    // Without the browser's own cache, only the service worker can make the page work offline.
    const headers = { "content-type": TYPES.get(extname(name)), "cache-control": "no-store" };
    response.writeHead(200, { ...headers, "content-security-policy": POLICY }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, files, stop: () => server.close().closeAllConnections() };
}
