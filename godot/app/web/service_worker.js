// Keeps one whole build of the game for offline play. The export puts a line before this one that
// sets BUILD. A newer build installs behind this one, and waits until the page asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other games, and other copies of this one, may share the origin.
const PREFIX = `coven-rush ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.digest;

/** An installation that breaks off leaves what it has in the cache, for the next one. */
async function keepBuild() {
  const cache = await caches.open(CACHE);
  for (const [file, digest] of Object.entries(BUILD.files)) {
    const response = file.endsWith(".html") ? await obtainPage(file) : await obtain(file, digest);
    await cache.put(file, response);
  }
}

/** The oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * It is downloaded only if neither the page nor an earlier build has it already.
 * @param {string} file
 * @param {string} digest
 */
async function obtain(file, digest) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(file, { cacheName, ignoreVary: true });
    if (kept && (await digestOf(kept)) === digest) return kept;
  }
  const response = await download(file);
  if ((await digestOf(response)) !== digest) throw new Error(`${file} is of another build`);
  return response;
}

/**
 * Some hosts add lines of their own to a page, so it is known by a stamp and not by its digest.
 * @param {string} file
 */
async function obtainPage(file) {
  const response = await download(file);
  const text = await response.clone().text();
  if (!text.includes(BUILD.stamp)) throw new Error(`${file} is of another build`);
  return response;
}

/** @param {string} file */
async function download(file) {
  // The browser's own cache may hold files of the last build.
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} answered ${response.status}`);
  return response;
}

/** @param {Response} response */
async function digestOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A cache that is newer than this one's is that of a build that is being installed. */
async function replaceOlderBuilds() {
  const names = await ourCaches();
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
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
