// Starts the game. It is a file of its own so that the page needs no inline script.

const linked = (/** @type {string} */ selector) => /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;

// Where storage is blocked there is no offline copy either, and the game says that it cannot save.
navigator.serviceWorker?.register("sw.js").catch(() => {});

const { default: start } = await import(linked("link[href*='snake-web'][href$='.js']"));
await start({ module_or_path: linked("link[href$='.wasm']") });
