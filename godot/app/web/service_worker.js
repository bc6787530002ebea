// Keeps one whole build of the game for offline play. The export puts a line before this one that
// sets BUILD. A newer build installs behind this one, and waits until the page asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other games, and other copies of this one, may share the origin.
const PREFIX = `coven-rush ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.digest;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  // The browser's own cache may hold files of the last build.
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function replaceOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = new URL(request.url);
  // The query holds the game's switches, and names no other file.
  address.search = "";
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirect.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
worker.addEventListener("message", (event) => {
  if (event.data === "update") worker.skipWaiting();
});
