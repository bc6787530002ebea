// The page round the game: the loading screen, the offer of an update, and `window.coven`.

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

async function start() {
  if (!Engine.isWebGLAvailable(2)) return giveUp(NO_WEBGL_2);
  // Godot's loader leaves some failed downloads unhandled, and waits for ever.
  const onRejection = (/** @type {PromiseRejectionEvent} */ event) => fail(event.reason);
  window.addEventListener("unhandledrejection", onRejection);
  await withProgress(() => new Engine({ ...config, serviceWorker: "" }).startGame());
  window.removeEventListener("unhandledrejection", onRejection);
  element("loading", HTMLElement).remove();
  // Private windows and plain http have no service workers, and the game plays without one.
  keepForOffline().catch((error) => console.warn("The game will not work offline:", error));
}

start().catch(fail);
