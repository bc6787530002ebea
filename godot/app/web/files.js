// The player's files in a browser. The page takes the lock and reads them all before the game
// starts. The game then changes this copy, and says when to commit it: see `Browser` in rust/storage.

import { decode } from "./bytes.js";
import { carryOver } from "./carry_over.js";
import { Database, Superseded } from "./database.js";
import { Lock } from "./lock.js";

/** Set across a reload by a page that has stood down, and is to take over again. */
const COMING_BACK = "coven-rush coming back";

const database = new Database();
const lock = new Lock();

/** @type {import("./database.js").Files} */
let files = new Map();
/**
 * The files brought over from Godot's database, until a write has landed.
 * @type {string[]}
 */
let carried = [];
let hasKeptOldTabsFiles = false;
/** Why the files could not be read. Nothing may then be written over them. */
let unreadable = "";
let latestWrite = Promise.resolve();
/**
 * Why the latest write failed: empty if it has landed, and null until it ends.
 * @type {string | null}
 */
let failure = "";
let isLosingWork = false;
let hasAskedToPersist = false;
let isWanted = false;
/** @type {(() => void) | undefined} */
let stopGame;

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "QuotaExceededError") return "the browser has no more room for this site";
  return error.message || error.name;
}

/** @param {string[]} names */
function write(names) {
  if (unreadable) {
    isLosingWork ||= names.length > 0;
    return;
  }
  const changed = [...new Set([...names, ...carried])];
  const writing = database.write(changed.map((name) => [name, files.get(name)])).then(
    () => {
      carried = [];
      return "";
    },
    (error) => {
      if (error instanceof Superseded) standDown();
      return describe(error);
    },
  );
  const ended = writing.then((why) => {
    isLosingWork = why !== "";
    if (latestWrite === ended) failure = why;
  });
  [latestWrite, failure] = [ended, null];
}

async function standDown() {
  if (isWanted) return;
  isWanted = true;
  try {
    stopGame?.();
  } finally {
    await latestWrite;
    lock.release();
  }
}

/** Otherwise a browser may clear the site to make room. Firefox asks her, so it waits for a save. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}

export const covenFiles = {
  names: () => JSON.stringify([...files.keys()]),

  /** @param {string} name */
  bytesOf: (name) => files.get(name) ?? null,

  /**
   * @param {string} name
   * @param {string} base64
   */
  put(name, base64) {
    files.set(name, new Uint8Array(decode(base64)));
    askToPersist();
  },

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    const bytes = files.get(from);
    if (bytes) files.set(to, bytes);
    files.delete(from);
  },

  /** @param {string} name */
  remove(name) {
    files.delete(name);
  },

  /** @param {string} namesJson */
  commit: (namesJson) => write(JSON.parse(namesJson)),

  /** Whether this start has found later play in a tab of the release before, and kept it. */
  hasKeptOldTabsFiles: () => hasKeptOldTabsFiles,

  failure: () => unreadable || failure,

  /** @param {() => void} stop Has the game save all that it holds, and write no more. */
  whenWanted(stop) {
    stopGame = stop;
    if (isWanted) setTimeout(stop);
  },

  /** Starts the page again, and takes over from whichever has the game now. */
  comeBack() {
    sessionStorage.setItem(COMING_BACK, "yes");
    isLosingWork = false;
    location.reload();
  },
};

/** Reading `sessionStorage` throws where a site may keep nothing. */
function isComingBack() {
  try {
    const flag = sessionStorage.getItem(COMING_BACK);
    sessionStorage.removeItem(COMING_BACK);
    return flag !== null;
  } catch {
    return false;
  }
}

async function readFiles() {
  const stored = await database.read();
  files = stored.files;
  const old = await carryOver(files, stored.isNew).catch((error) => {
    // Her files are already here, and the next start looks again.
    if (stored.isNew) throw error;
    return new Map();
  });
  for (const [name, bytes] of old) files.set(name, bytes);
  carried = [...old.keys()];
  hasKeptOldTabsFiles = !stored.isNew && old.size > 0;
}

/**
 * Resolves once this page is the one writer, and has read the files afresh.
 * @param {() => Promise<void>} offer As for `Lock.claim`.
 */
export async function openFiles(offer) {
  await (isComingBack() ? lock.takeOver() : lock.claim(offer));
  lock.whenWanted(standDown);
  try {
    await readFiles();
  } catch (error) {
    unreadable = `the browser is not keeping this site's files: ${describe(error)}`;
  }
  // Its stamp shuts out a page that never answered.
  if (!isWanted) write([]);
  window.covenFiles = covenFiles;
  window.addEventListener("beforeunload", (event) => isLosingWork && event.preventDefault());
}
