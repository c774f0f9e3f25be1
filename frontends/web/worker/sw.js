// Keeps one whole build of the page in the cache, and serves the page from there.
//
// The page names its code and styles by their hashes, so its own text is both the build's version and the
// list of its files. This script therefore stays the same from build to build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Copies under other paths of one site share the storage.
const CACHE = `snake ${PAGE}`;
const PATIENCE_MS = 2000;

/**
 * The addresses of the files that a page links to.
 * @param {string} html
 * @returns {string[]}
 */
function linkedFiles(html) {
  const links = [...html.matchAll(/\bhref="?([^"\s>]+)/g)].map(([, href]) => new URL(href, PAGE).href);
  return [...new Set(links)].filter((address) => address.startsWith(PAGE));
}

/**
 * Replaces the cached build if the server has another. The page goes in last, so a download that breaks off
 * leaves the old build whole.
 * @returns {Promise<void>}
 */
async function refresh() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!page.ok || page.redirected) throw new Error(`the server did not give the page (${page.status})`);
  const html = await page.clone().text();
  const cache = await caches.open(CACHE);
  const oldHtml = (await (await cache.match(PAGE))?.text()) ?? "";
  if (html === oldHtml) return;

  const files = linkedFiles(html);
  if (!files.some((file) => file.endsWith(".wasm"))) throw new Error("the server gave some other page");
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(PAGE, page);
  const stale = linkedFiles(oldHtml).filter((file) => !files.includes(file));
  await Promise.all(stale.map((file) => cache.delete(file)));
}

/**
 * @param {Request} request
 * @param {RequestInfo} key
 * @returns {Promise<Response>}
 */
async function cachedOrFetched(request, key) {
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/**
 * The newest build, or the cached one if the network is slow or away.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function newestPage(event) {
  const refreshed = refresh().catch(() => {});
  event.waitUntil(refreshed);
  await Promise.race([refreshed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return cachedOrFetched(event.request, PAGE);
}

worker.addEventListener("install", (event) => event.waitUntil(refresh().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // The leaderboard's answers are personal and soon stale, so they never pass through here.
  if (request.method !== "GET" || request.url.startsWith(`${PAGE}api/`)) return;
  const path = request.url.split(/[?#]/)[0];
  const isPage = path === PAGE || path === `${PAGE}index.html`;
  event.respondWith(isPage ? newestPage(event) : cachedOrFetched(request, request));
});
