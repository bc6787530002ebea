// The page round the game: it starts the engine, offers to update and to resume after a crash,
// and holds `window.coven`.

import "./plain_http.js";
import { element } from "./element.js";
import { fail, giveUp, withProgress } from "./loading.js";

const NO_WEBGL_2 =
  "Coven Rush needs WebGL 2, which this browser lacks or has turned off. " +
  "Turn on hardware acceleration in its settings, or try a recent Firefox, Chrome or Safari.";

/** @type {EngineConfig} */
const config = JSON.parse(element("config", HTMLScriptElement).text);
const update = element("update", HTMLButtonElement);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isBetweenNights = false;

window.covenPage = {
  setBetweenNights(between) {
    isBetweenNights = between;
    refreshOffer();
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

  openDoor(methods, callDoor) {
    /** @type {(method: string) => DoorMethod} */
    const relay =
      (method) =>
      (...values) =>
        new Promise((resolve) => {
          callDoor(method, JSON.stringify(values), { answer: (json) => resolve(JSON.parse(json)) });
        });
    const names = /** @type {string[]} */ (JSON.parse(methods));
    window.coven = Object.fromEntries(names.map((name) => [name, relay(name)]));
  },
};

/** A worker that waits behind an active one holds a newer build, downloaded in full. */
function refreshOffer() {
  update.hidden = !(isBetweenNights && registration?.active && registration.waiting);
}

function watchInstallation() {
  registration?.installing?.addEventListener("statechange", refreshOffer);
  refreshOffer();
}

/** Only this tab restarts: another may be in the middle of a night. */
function takeUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("update");
}

async function keepForOffline() {
  registration = await navigator.serviceWorker.register(config.serviceWorker);
  registration.addEventListener("updatefound", watchInstallation);
  update.addEventListener("click", takeUpdate);
  watchInstallation();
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

/**
 * Godot passes its files on to IndexedDB only between frames, and a hidden page is given none. So
 * as the page hides, the game loses focus, which saves the night, and is given one frame more.
 */
function saveWhenHidden() {
  const askForFrame = window.requestAnimationFrame;
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  window.requestAnimationFrame = (play) => {
    const id = askForFrame((time) => waiting.delete(id) && play(time));
    waiting.set(id, play);
    return id;
  };
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || element("crash", HTMLDialogElement).open) return;
    element("canvas", HTMLCanvasElement).dispatchEvent(new FocusEvent("blur"));
    const plays = [...waiting.values()];
    waiting.clear();
    for (const play of plays) play(performance.now());
  });
}

async function start() {
  if (!Engine.isWebGLAvailable(2)) return giveUp(NO_WEBGL_2);
  await withProgress(() => new Engine({ ...config, serviceWorker: "" }).startGame());
  watchForCrash();
  saveWhenHidden();
  // Private windows and plain http have no service workers, and the game plays without one.
  keepForOffline().catch((error) => console.warn("The game will not work offline:", error));
}

start().catch(fail);
