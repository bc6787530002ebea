// Over plain HTTP under any name but localhost, as on a home network, a browser withholds some of
// what Godot counts on. This stands in for it.

// Godot cannot start without a worklet. All of the game's sound is played by sound.js, so it is
// given one that never loads, and its own mixer never runs.
if (!("audioWorklet" in BaseAudioContext.prototype)) {
  const neverLoading = { addModule: () => new Promise(() => {}) };
  Object.defineProperty(BaseAudioContext.prototype, "audioWorklet", { value: neverLoading });
}

if (!("clipboard" in navigator)) {
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

/** @param {string} text */
async function writeText(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}
