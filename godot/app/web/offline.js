// The page's side of offline play and updates. service_worker.js is the other.

import { element } from "./element.js";

/** @type {EngineConfig} */
const config = JSON.parse(element("config", HTMLScriptElement).text);
const offer = element("update", HTMLButtonElement);
/** The worker looks in every cache whose name starts as this one's does. */
const SET_ASIDE = `coven-rush ${new URL(".", location.href)} set aside`;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Promise<void>[]} */
const settingAside = [];
let isBetweenNights = false;
/** Whether the site has changed while this page was downloading it. */
let isOutdated = false;

offer.addEventListener("click", takeUpdate);

/**
 * If another tab takes an update while this one is starting, its scripts are of the last build and
 * all that it has yet to load is of the next. So it starts again.
 * @param {() => Promise<void>} start
 */
export async function inOneBuild(start) {
  const restart = () => location.reload();
  if (isKeptOffline()) navigator.serviceWorker.addEventListener("controllerchange", restart);
  await start();
  navigator.serviceWorker?.removeEventListener("controllerchange", restart);
}

/** Whether a worker answers this page's requests from a whole build. */
export function isKeptOffline() {
  return Boolean(navigator.serviceWorker?.controller);
}

/**
 * Saves the worker from downloading again what this page has.
 * @param {string} file
 * @param {Response} response
 */
export function setAside(file, response) {
  if (!navigator.serviceWorker || isKeptOffline()) return;
  const copy = response.clone();
  const kept = caches.open(SET_ASIDE).then((cache) => cache.put(file, copy));
  // Whatever is not there, the worker downloads.
  settingAside.push(kept.catch(() => {}));
}

/**
 * A pack that cannot be had may be one that the site's newest build no longer has.
 * @param {string} file
 */
export async function noteMissing(file) {
  if (isOutdated) return;
  const worker = await fetch(config.serviceWorker, { cache: "no-cache" })
    .then((response) => response.text())
    .catch(() => "");
  isOutdated ||= worker.startsWith("const BUILD") && !worker.includes(file);
  refreshOffer();
}

/** @param {Promise<void>} downloads The page's own, which a first worker waits for. */
export async function keepForOffline(downloads) {
  if (!isKeptOffline()) await downloads;
  await Promise.all(settingAside);
  registration = await navigator.serviceWorker.register(config.serviceWorker);
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
}

/** @param {boolean} between */
export function setBetweenNights(between) {
  isBetweenNights = between;
  refreshOffer();
}

export async function update() {
  await registration?.update().catch(console.warn);
  const installing = registration?.installing;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  takeUpdate();
}

/** A worker that waits behind an active one holds a newer build, downloaded in full. */
function refreshOffer() {
  const isWaiting = registration?.active && registration.waiting;
  offer.hidden = !(isBetweenNights && (isWaiting || isOutdated));
}

function watchInstallation() {
  registration?.installing?.addEventListener("statechange", refreshOffer);
  refreshOffer();
}

/** Only this tab restarts: another may be in the middle of a night. */
function takeUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return void refreshScripts().then(() => location.reload());
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("update");
}

/** With no worker, a reload may take the last build's from the browser's cache. */
function refreshScripts() {
  const addresses = performance.getEntriesByType("resource").map((entry) => entry.name);
  const scripts = addresses.filter((address) => /\.(js|css)$/.test(address));
  const refresh = (/** @type {string} */ script) =>
    fetch(script, { cache: "reload" }).then((response) => response.blob());
  return Promise.allSettled(scripts.map(refresh));
}
