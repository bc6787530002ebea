// The game's own IndexedDB database. Godot's is shared by every Godot game on an origin, and each
// tab writes its whole stale copy back over it.

const NAME = "coven-rush";
const FILES = "files";
/** Holds one record, which says who wrote last. */
const STAMPS = "stamps";
const LAST = "last";

/** Where releases before this database kept the files. */
const GODOTS = { name: "/userfs", store: "FILE_DATA", folder: "/userfs/coven-rush/" };

/** @typedef {Map<string, Uint8Array>} Files */

/** A write was refused because another page has written since this one read. */
export class Superseded extends Error {
  constructor() {
    super("the game is open in another tab");
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answerOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

function connect() {
  const opening = indexedDB.open(NAME, 1);
  opening.addEventListener("upgradeneeded", () => {
    for (const store of [FILES, STAMPS]) opening.result.createObjectStore(store);
  });
  return answerOf(opening);
}

/**
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange} [range]
 */
async function entriesOf(store, range) {
  const [keys, values] = await Promise.all([
    answerOf(store.getAllKeys(range)),
    answerOf(store.getAll(range)),
  ]);
  return keys.map((key, at) => ({ name: String(key), value: values[at] }));
}

/**
 * The game's files in Godot's database, which is left as it is.
 * @returns {Promise<Files>}
 */
async function readGodots() {
  const opening = indexedDB.open(GODOTS.name);
  let isMissing = false;
  // Opening a database makes it, unless that is called off.
  opening.addEventListener("upgradeneeded", () => {
    isMissing = true;
    opening.transaction?.abort();
  });
  const godots = await answerOf(opening).catch((error) => {
    if (!isMissing) throw error;
  });
  /** @type {Files} */
  const files = new Map();
  if (godots?.objectStoreNames.contains(GODOTS.store)) {
    const store = godots.transaction(GODOTS.store).objectStore(GODOTS.store);
    const ours = IDBKeyRange.bound(GODOTS.folder, `${GODOTS.folder}\uffff`);
    for (const { name, value } of await entriesOf(store, ours)) {
      if (!name.includes(".coven") || !value.contents) continue;
      files.set(name.slice(GODOTS.folder.length), new Uint8Array(value.contents));
    }
  }
  godots?.close();
  return files;
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** Starts each of this page's stamps. */
  #page = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #writes = 0;
  /** @type {string | undefined} */
  #stampWhenRead;

  /** Every file, and the names of those that are not in this database yet. */
  async read() {
    const reading = (await this.#connect()).transaction([FILES, STAMPS]);
    const [entries, stamp] = await Promise.all([
      entriesOf(reading.objectStore(FILES)),
      answerOf(reading.objectStore(STAMPS).get(LAST)),
    ]);
    this.#stampWhenRead = stamp;
    /** @type {Files} */
    const files = stamp
      ? new Map(entries.map(({ name, value }) => [name, value]))
      : await readGodots();
    return { files, carried: stamp ? [] : [...files.keys()] };
  }

  /**
   * Writes or removes files, all or none, and resolves once that would outlast a power cut. The
   * lock keeps two pages from trying; the stamp stops one that slept through losing the lock.
   * @param {[name: string, bytes: Uint8Array | undefined][]} changes
   */
  async write(changes) {
    const connection = this.#connection ?? (await this.#connect());
    const writing = connection.transaction([FILES, STAMPS], "readwrite", { durability: "strict" });
    const ended = new Promise((resolve) => {
      writing.addEventListener("complete", () => resolve(undefined));
      writing.addEventListener("abort", () => resolve(writing.error ?? new Superseded()));
    });
    const [files, stamps] = [writing.objectStore(FILES), writing.objectStore(STAMPS)];
    const stamp = await answerOf(stamps.get(LAST));
    if (stamp === this.#stampWhenRead || stamp?.startsWith(`${this.#page} `)) {
      for (const [name, bytes] of changes) bytes ? files.put(bytes, name) : files.delete(name);
      stamps.put(`${this.#page} ${++this.#writes}`, LAST);
    } else {
      writing.abort();
    }
    const refusal = await ended;
    if (refusal) throw refusal;
  }

  async #connect() {
    const connection = await connect();
    // Safari drops the connections of a page that has been in the background.
    connection.addEventListener("close", () => {
      this.#connection = undefined;
    });
    this.#connection = connection;
    return connection;
  }
}
