// Downloads the packs that the game starts without: those that it wants first, and then the rest.

import { isKeptOffline, noteMissing, setAside } from "./offline.js";

/** Taken before the loading screen wraps it, since the game asks for packs as it starts. */
const fetch = window.fetch.bind(window);

/** As many again may be wanted, and a browser opens six connections to a host. */
const AT_ONCE = 3;
/** Milliseconds for which a download may bring nothing. */
const PATIENCE = 20_000;
/** Milliseconds before failed packs are tried again unasked. It doubles while they go on failing. */
const FIRST_WAIT = 2000;
const LONGEST_WAIT = 60_000;

/**
 * As the export lists it. Its file is named after what it holds, so no other build's can be taken.
 * @typedef {{ id: string, file: string, bytes: number }} Listing
 * @typedef {"waiting" | "coming" | "failed" | "here"} Stage
 * @typedef {{ stage: Stage, received: number, tries: number }} Progress
 * @typedef {Listing & Progress & { isWanted: boolean, hasFailed: boolean }} Pack
 */

/** @type {Pack[]} */
let packs = [];
/** What has come, until the game takes it. @type {Map<string, ArrayBuffer>} */
const arrivals = new Map();
let wantsAll = false;
let wait = FIRST_WAIT;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let finish = () => {};

/** @type {Promise<void>} */
export const allPacks = new Promise((resolve) => {
  finish = resolve;
});

export const covenPacks = {
  /** @param {string} json */
  expect(json) {
    const listings = /** @type {Listing[]} */ (JSON.parse(json));
    const fresh = { received: 0, tries: 0, isWanted: false, hasFailed: false };
    packs = listings.map((listing) => ({ ...listing, ...fresh, stage: "waiting" }));
    wantsAll = isKeptOffline();
    carryOn();
  },

  /** @param {string} id */
  want(id) {
    for (const pack of named(id)) pack.isWanted = true;
    carryOn();
  },

  wantAll() {
    wantsAll = true;
    carryOn();
  },

  tryAgain() {
    for (const pack of packs) pack.hasFailed = false;
    wait = FIRST_WAIT;
    resume();
  },

  /** The id of a pack that can be taken, or nothing. */
  next: () => arrivals.keys().next().value ?? "",

  /** @param {string} id */
  take(id) {
    const bytes = arrivals.get(id);
    arrivals.delete(id);
    return bytes;
  },

  /**
   * True from a failure until it comes or the player tries again.
   * @param {string} id
   */
  hasFailed: (id) => named(id).some((pack) => pack.hasFailed),

  /**
   * How much of that pack has come, or with no id, of them all.
   * @param {string} id
   */
  share(id) {
    const counted = id ? named(id) : packs;
    const total = (/** @type {"received" | "bytes"} */ key) =>
      counted.reduce((sum, pack) => sum + pack[key], 0);
    return total("received") / total("bytes");
  },
};

/** @param {string} id */
function named(id) {
  return packs.filter((pack) => pack.id === id);
}

/** @param {Stage} stage */
function at(stage) {
  return packs.filter((pack) => pack.stage === stage);
}

function carryOn() {
  // While one is failing so would the rest, and only what is wanted is worth a try.
  const takesAll = wantsAll && timer === undefined;
  const due = at("waiting").filter((pack) => pack.isWanted || takesAll);
  due.sort((one, other) => Number(other.isWanted) - Number(one.isWanted));
  // A pack that is wanted never waits behind those that are not.
  const coming = at("coming");
  for (const pack of due) {
    const ahead = coming.filter((other) => other.isWanted || !pack.isWanted);
    if (ahead.length >= AT_ONCE) break;
    coming.push(pack);
    bring(pack).then(carryOn);
  }
  if (at("here").length === packs.length) finish();
}

function resume() {
  clearTimeout(timer);
  timer = undefined;
  // They go last, so that a pack that never comes holds up no other.
  const failed = at("failed");
  packs = [...packs.filter((pack) => !failed.includes(pack)), ...failed];
  for (const pack of failed) pack.stage = "waiting";
  carryOn();
}

/** @param {Pack} pack */
async function bring(pack) {
  pack.stage = "coming";
  try {
    const bytes = await download(pack);
    setAside(pack.file, new Response(bytes));
    arrivals.set(pack.id, bytes);
    Object.assign(pack, { stage: "here", hasFailed: false });
    wait = FIRST_WAIT;
  } catch (error) {
    console.warn(`The pack ${pack.id} has not come:`, error);
    Object.assign(pack, { stage: "failed", hasFailed: true, received: 0 });
    if (timer !== undefined) return;
    timer = setTimeout(resume, wait);
    wait = Math.min(wait * 2, LONGEST_WAIT);
  }
}

/** @param {Pack} pack */
async function download(pack) {
  const stopper = new AbortController();
  const watch = () => setTimeout(() => stopper.abort(), PATIENCE);
  let watcher = watch();
  try {
    // A captive portal's page may have been cached in its place.
    const cache = pack.tries++ > 0 ? "reload" : "default";
    const response = await fetch(pack.file, { signal: stopper.signal, cache });
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    const bytes = new Uint8Array(pack.bytes);
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes.set(chunk.value, pack.received);
      pack.received += chunk.value.length;
      clearTimeout(watcher);
      watcher = watch();
    }
    if (pack.received < pack.bytes) throw new Error("it is cut short");
    return bytes.buffer;
  } catch (error) {
    noteMissing(pack.file);
    throw error;
  } finally {
    clearTimeout(watcher);
  }
}

window.addEventListener("online", resume);
window.covenPacks = covenPacks;
