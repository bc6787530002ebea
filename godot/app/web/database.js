// The game's own IndexedDB database. Godot's is shared by every Godot game on an origin, and each
// tab writes its whole stale copy back over it.

const NAME = "coven-rush";
const FILES = "files";
/** Holds one record, which says who wrote last. */
const STAMPS = "stamps";
const LAST = "last";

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
export async function entriesOf(store, range) {
  const [keys, values] = await Promise.all([
    answerOf(store.getAllKeys(range)),
    answerOf(store.getAll(range)),
  ]);
  return keys.map((key, at) => ({ name: String(key), value: values[at] }));
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** Starts each of this page's stamps. */
  #page = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #writes = 0;
  /** @type {string | undefined} */
  #stampWhenRead;

  /** Every file, and whether any page has written here yet. */
  async read() {
    const reading = (await this.#connect()).transaction([FILES, STAMPS]);
    const [entries, stamp] = await Promise.all([
      entriesOf(reading.objectStore(FILES)),
      answerOf(reading.objectStore(STAMPS).get(LAST)),
    ]);
    this.#stampWhenRead = stamp;
    /** @type {Files} */
    const files = new Map(entries.map(({ name, value }) => [name, value]));
    return { files, isNew: !stamp };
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
