// Bytes from the game, which can hand a page only text.

/** Milliseconds for which a finished download is kept, so that the browser can copy it. */
const KEPT_FOR = 10 * 60_000;

/** @param {string} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes.buffer;
}

/** A file that outgoing_file.gd sends in pieces. Each is a blob, which a browser may keep on disk. */
class CovenDownload {
  /** @type {Blob[]} */
  #pieces = [];
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {string} base64 */
  append(base64) {
    this.#pieces.push(new Blob([decode(base64)]));
  }

  finish() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(this.#pieces));
    link.download = this.#name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
  }
}

Object.assign(window, { CovenDownload });
