// The page round the game: it starts the engine, offers to resume after a crash, and holds
// `window.coven`.

import "./hands.js";
import "./plain_http.js";
import { element } from "./element.js";
import { openFiles } from "./files.js";
import { fail, giveUp, withProgress } from "./loading.js";
import { inOneBuild, keepForOffline, setBetweenNights, update } from "./offline.js";
import { allPacks } from "./packs.js";

const NO_WEBGL_2 =
  "Coven Rush needs WebGL 2, which this browser lacks or has turned off. " +
  "Turn on hardware acceleration in its settings, or try a recent Firefox, Chrome or Safari.";

/** What an address can ask of one night. */
const NIGHT_SWITCHES = [
  "screen",
  "seed",
  "difficulty",
  "heat",
  "spell",
  "season",
  "weather",
  "buff",
  "bot",
  "wave",
  "arena",
  "replay",
];

/** @type {EngineConfig} */
const config = JSON.parse(element("config", HTMLScriptElement).text);

window.covenPage = {
  setBetweenNights,
  update,

  forgetNight() {
    const switches = new URLSearchParams(location.search);
    for (const name of NIGHT_SWITCHES) switches.delete(name);
    showInAddress(switches);
  },

  setRoom(query) {
    const switches = new URLSearchParams(location.search);
    for (const name of ["join", "relay", "invite", "resume"]) switches.delete(name);
    for (const [name, value] of new URLSearchParams(query)) switches.set(name, value);
    showInAddress(switches);
  },

  pickFile(extension, limit, answer) {
    const picker = document.createElement("input");
    picker.type = "file";
    // For an extension that they do not know, iPhones and iPads grey out every file. An iPad
    // calls itself a Mac, so any touch screen goes without the filter.
    if (navigator.maxTouchPoints === 0) picker.accept = `.${extension}`;
    picker.addEventListener("cancel", () => answer(null));
    picker.addEventListener("change", async () => {
      const start = picker.files?.[0]?.slice(0, limit);
      answer((await start?.arrayBuffer().catch(() => null)) ?? null);
    });
    picker.click();
  },

  openHarness(methods, callHarness) {
    /** @type {(method: string) => HarnessMethod} */
    const relay =
      (method) =>
      (...values) =>
        new Promise((resolve) => {
          callHarness(method, JSON.stringify(values), {
            answer: (json) => resolve(JSON.parse(json)),
          });
        });
    const names = /** @type {string[]} */ (JSON.parse(methods));
    window.coven = Object.fromEntries(names.map((name) => [name, relay(name)]));
  },
};

/** @param {URLSearchParams} switches */
function showInAddress(switches) {
  history.replaceState(null, "", String(switches) ? `?${switches}` : location.pathname);
}

/** A panic that cannot unwind stops the whole engine, so it falls to the page to offer a way on. */
function watchForCrash() {
  const crash = element("crash", HTMLDialogElement);
  const offer = (/** @type {unknown} */ error) => {
    if (!(error instanceof WebAssembly.RuntimeError) || crash.open) return;
    element("fault", HTMLParagraphElement).textContent = error.message.slice(0, 200);
    crash.showModal();
  };
  window.addEventListener("error", (event) => offer(event.error));
  window.addEventListener("unhandledrejection", (event) => offer(event.reason));
  crash.addEventListener("cancel", (event) => event.preventDefault());
  element("resume", HTMLButtonElement).addEventListener("click", () => {
    const switches = new URLSearchParams(location.search);
    for (const planted of ["panic", "abort"]) switches.delete(planted);
    switches.set("resume", "");
    location.replace(`?${switches}`);
  });
}

/** A phone hides a page without taking its focus, and losing focus is what has the game save. */
function saveWhenHidden() {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || element("crash", HTMLDialogElement).open) return;
    element("canvas", HTMLCanvasElement).dispatchEvent(new FocusEvent("blur"));
  });
}

/** @returns {Promise<void>} */
function offerToTakeOver() {
  const elsewhere = element("elsewhere", HTMLDialogElement);
  const takeOver = element("take-over", HTMLButtonElement);
  window.expectMore(false);
  elsewhere.addEventListener("cancel", (event) => event.preventDefault());
  // A second Escape closes it whatever the page says.
  elsewhere.addEventListener("close", () => window.covenFiles || elsewhere.showModal());
  elsewhere.showModal();
  return new Promise((resolve) => {
    takeOver.addEventListener("click", () => {
      takeOver.disabled = true;
      takeOver.textContent = "Waiting for the other tab to save…";
      resolve();
    });
  });
}

async function start() {
  if (!Engine.isWebGLAvailable(2)) return giveUp(NO_WEBGL_2);
  await openFiles(offerToTakeOver);
  element("elsewhere", HTMLDialogElement).close();
  window.expectMore(true);
  // The files are files.js's to keep, so Godot keeps none.
  const engine = new Engine({ ...config, serviceWorker: "", persistentPaths: [] });
  await withProgress(() => engine.startGame());
  watchForCrash();
  saveWhenHidden();
  // Private windows and plain http have no service workers, and the game plays without one.
  keepForOffline(allPacks).catch((error) => console.warn("The game will not work offline:", error));
}

inOneBuild(start).catch(fail);
