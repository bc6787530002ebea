// Brings over what release 9677b1c keeps in Godot's database, which is left as it is. A tab of that
// release may go on playing after the upgrade, so every start looks for anything later.

import { answerOf, entriesOf } from "./database.js";

const NAME = "/userfs";
const STORE = "FILE_DATA";
const FOLDER = "/userfs/coven-rush/";
/** Among the game's own files, it says when the last that were brought over had been written. */
const MARK = "carried-over.txt";

/** @param {IDBValidKey} key */
const isOurs = (key) => String(key).startsWith(FOLDER) && String(key).includes(".coven");

/** Opening a database makes it, unless that is called off. */
async function connectIfThere() {
  const opening = indexedDB.open(NAME);
  let isMissing = false;
  opening.addEventListener("upgradeneeded", () => {
    isMissing = true;
    opening.transaction?.abort();
  });
  return await answerOf(opening).catch((error) => {
    if (!isMissing) throw error;
  });
}

/**
 * When the game last wrote there, in milliseconds since 1970 began; 0 if it never has.
 * @param {IDBObjectStore} store
 */
async function lastWritten(store) {
  const walking = store.index("timestamp").openKeyCursor(null, "prev");
  for (let at = await answerOf(walking); at; at = await answerOf(walking)) {
    if (isOurs(at.primaryKey)) return Number(at.key);
    at.continue();
  }
  return 0;
}

/**
 * The files to add to `files`. Those that come after the first lot are a replaced set, which the
 * settings can bring back: see swap.rs in rust/storage.
 * @param {import("./database.js").Files} files
 * @param {boolean} isFirst
 */
export async function carryOver(files, isFirst) {
  /** @type {import("./database.js").Files} */
  const carried = new Map();
  const godots = await connectIfThere();
  try {
    if (!godots?.objectStoreNames.contains(STORE)) return carried;
    const store = godots.transaction(STORE).objectStore(STORE);
    const written = await lastWritten(store);
    if (written <= Number(new TextDecoder().decode(files.get(MARK)))) return carried;
    const folder = isFirst ? "" : `replaced/${written}/`;
    const range = IDBKeyRange.bound(FOLDER, `${FOLDER}\uffff`);
    for (const { name, value } of await entriesOf(store, range)) {
      if (isOurs(name) && value.contents)
        carried.set(folder + name.slice(FOLDER.length), new Uint8Array(value.contents));
    }
    return carried.set(MARK, new TextEncoder().encode(String(written)));
  } finally {
    godots?.close();
  }
}
