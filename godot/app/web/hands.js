// What the engine does not know of a browser's pads and phones: whose a pad is, and how to shake it.

/** As in rumble.gd. */
const PHONE = -1;

/**
 * A browser may withhold its pads, as in a frame or over plain HTTP.
 * @param {number} number
 */
function padAt(number) {
  try {
    return navigator.getGamepads()[number];
  } catch {
    return null;
  }
}

export const covenHands = {
  /** @param {number} pad */
  describe: (pad) => padAt(pad)?.id ?? "",

  canRumble: () =>
    ("vibrate" in navigator && navigator.maxTouchPoints > 0) ||
    ("Gamepad" in window && "vibrationActuator" in Gamepad.prototype),

  /**
   * Replaces any shake that is under way.
   * @param {number} pad
   * @param {number} weakMagnitude
   * @param {number} strongMagnitude
   * @param {number} duration In milliseconds.
   */
  rumble(pad, weakMagnitude, strongMagnitude, duration) {
    if (pad === PHONE) {
      // A page cannot set a phone's strength, so a gentler shake is a shorter one.
      navigator.vibrate?.(Math.ceil(duration * Math.sqrt(weakMagnitude)));
      return;
    }
    const effect = { duration, weakMagnitude, strongMagnitude };
    // A pad that lacks those motors refuses, and nothing is lost.
    padAt(pad)
      ?.vibrationActuator?.playEffect("dual-rumble", effect)
      .catch(() => {});
  },
};

window.covenHands = covenHands;
