// The page round the game: the loading screen, and the offer of an update between nights.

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

/**
 * @param {number} loaded
 * @param {number} total
 */
function showProgress(loaded, total) {
  if (total <= 0 || !progress.isConnected) return;
  progress.value = loaded / total;
  if (loaded >= total) status.textContent = "Checking the sound…";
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
  await new Engine({ ...config, serviceWorker: "" }).startGame({ onProgress: showProgress });
  element("loading", HTMLElement).remove();
  // Private windows and plain http have no service workers, and the game plays without one.
  keepForOffline().catch((error) => console.warn("The game will not work offline:", error));
}

start().catch((error) => {
  console.error(error);
  giveUp(`The game could not start. Reload the page to try again. (${error})`);
});
