// The page round the game: the loading screen, the offers to update and to resume after a crash,
// and `window.coven`.

const NO_WEBGL_2 =
  "Coven Rush needs WebGL 2, which this browser lacks or has turned off. " +
  "Turn on hardware acceleration in its settings, or try a recent Firefox, Chrome or Safari.";

/** @type {EngineConfig} */
const config = JSON.parse(element("config", HTMLScriptElement).text);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLParagraphElement);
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
    picker.accept = `.${extension}`;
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

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} message */
function giveUp(message) {
  progress.remove();
  status.role = "alert";
  status.textContent = message;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  giveUp(`The game could not start. Reload the page to try again. (${error})`);
}

/** @param {Response} response */
async function countBytes(response) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    progress.value += chunk.value.length;
    if (progress.position >= 1 && progress.isConnected) status.textContent = "Checking the sound…";
  }
}

/**
 * Godot's own progress report leaves out its side modules, which are most of the download,
 * so the bar counts whatever is fetched meanwhile.
 * @param {() => Promise<void>} load
 */
async function withProgress(load) {
  const plainFetch = window.fetch;
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    countBytes(response.clone()).catch(fail);
    return response;
  };
  await load();
  window.fetch = plainFetch;
}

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
  // Godot's loader leaves some failed downloads unhandled, and waits for ever.
  const onRejection = (/** @type {PromiseRejectionEvent} */ event) => fail(event.reason);
  window.addEventListener("unhandledrejection", onRejection);
  await withProgress(() => new Engine({ ...config, serviceWorker: "" }).startGame());
  window.removeEventListener("unhandledrejection", onRejection);
  element("loading", HTMLElement).remove();
  watchForCrash();
  saveWhenHidden();
  // Private windows and plain http have no service workers, and the game plays without one.
  keepForOffline().catch((error) => console.warn("The game will not work offline:", error));
}

start().catch(fail);
