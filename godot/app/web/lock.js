// One writer to an origin. A page that has closed or crashed holds no lock.

import { answerOf } from "./database.js";

const NAME = "coven-rush-writer";
/** Milliseconds to wait before saying that the game is open elsewhere. A reloaded page's lock goes sooner. */
const PATIENCE = 700;
/** And for a page to save and stand down, before it is taken to be frozen. */
const LONGEST_HANDOVER = 10_000;

/** @typedef {() => void} Release */

/** @returns {Promise<Release>} */
function holdWebLock() {
  return new Promise((granted, refused) => {
    const hold = () => new Promise((release) => granted(() => release(undefined)));
    navigator.locks.request(NAME, hold).catch(refused);
  });
}

/**
 * Plain HTTP has no Web Locks. But a database cannot change version while it has a connection, so
 * the page that last raised the version holds every other back until it closes its own.
 * @returns {Promise<Release>}
 */
async function holdConnection() {
  const probe = await answerOf(indexedDB.open(NAME));
  probe.close();
  const raising = indexedDB.open(NAME, probe.version + 1);
  let hasRaised = false;
  raising.addEventListener("upgradeneeded", () => {
    hasRaised = true;
  });
  const connection = await answerOf(raising).catch((error) => {
    if (error.name !== "VersionError") throw error;
  });
  if (connection && hasRaised) return () => connection.close();
  // Another page raised it in between.
  connection?.close();
  return holdConnection();
}

/**
 * Waits its turn. A browser that keeps nothing for the page gives no lock either, and needs none.
 * @returns {Promise<Release>}
 */
function acquire() {
  return (navigator.locks ? holdWebLock() : holdConnection()).catch(() => () => {});
}

/**
 * @param {Promise<unknown>} promise
 * @param {number} milliseconds
 * @returns {Promise<boolean>}
 */
function settlesWithin(promise, milliseconds) {
  const late = new Promise((resolve) => setTimeout(resolve, milliseconds, false));
  return Promise.race([promise.then(() => true), late]);
}

export class Lock {
  #channel = new BroadcastChannel(NAME);
  /** @type {Promise<Release> | undefined} */
  #held;

  /**
   * Resolves once this page is the writer.
   * @param {() => Promise<void>} offer Says that the game is open elsewhere, and resolves if she
   * chooses to take over.
   */
  async claim(offer) {
    this.#held = acquire();
    if (await settlesWithin(this.#held, PATIENCE)) return;
    const chosen = offer().then(() => "chosen");
    const third = new Promise((resolve) => this.whenWanted(() => resolve("third")));
    const freed = this.#held.then(() => (document.hidden ? "unseen" : "freed"));
    const outcome = await Promise.race([chosen, third, freed]);
    if (outcome === "freed") return;
    if (outcome !== "chosen") {
      // It must not get in the way of a page that she is looking at.
      this.release();
      await chosen;
    }
    await this.takeOver();
  }

  /** Asks the writer to stand down, and resolves once this page is the writer. */
  async takeOver() {
    this.#held ??= acquire();
    this.#channel.postMessage("take over");
    await settlesWithin(this.#held, LONGEST_HANDOVER);
  }

  /** @param {() => void} standDown Called when another page next asks to take over. */
  whenWanted(standDown) {
    this.#channel.addEventListener("message", standDown, { once: true });
  }

  release() {
    this.#held?.then((release) => release());
    this.#held = undefined;
  }
}
