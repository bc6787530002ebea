// The loading screen: its bar, and what it says when a download fails or hangs.

import { element } from "./element.js";
import { setAside } from "./offline.js";

const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLParagraphElement);
const retry = element("retry", HTMLButtonElement);

/** The downloads that have not ended. The engine may take as long as it likes once none is left. */
let pending = 0;

// The page's own scripts have come.
noteProgress();

/** @param {string} message */
export function giveUp(message) {
  window.expectMore(false);
  progress.remove();
  status.role = "alert";
  status.textContent = message;
}

/** @param {unknown} error */
export function fail(error) {
  console.error(error);
  giveUp(`The game could not start. (${error})`);
  retry.hidden = false;
}

function noteProgress() {
  if (progress.isConnected) window.expectMore(pending > 0);
}

/** @param {Response} response */
async function countBytes(response) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    progress.value += chunk.value.length;
    if (progress.position >= 1 && progress.isConnected) status.textContent = "Checking the sound…";
    noteProgress();
  }
}

/**
 * Godot's own progress report leaves out its side modules, which are most of the download,
 * so the bar counts whatever is fetched meanwhile.
 * @param {() => Promise<void>} load
 */
export async function withProgress(load) {
  const plainFetch = window.fetch;
  window.fetch = (request, options) => {
    // The browser's own cache may hold some of the last build's files and not others.
    const answer = plainFetch(request, { ...options, cache: "no-cache" }).then((response) => {
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      setAside(String(request), response);
      return response;
    });
    watch(answer);
    return answer;
  };
  // Godot's loader leaves some failed downloads unhandled, and waits for ever.
  const onRejection = (/** @type {PromiseRejectionEvent} */ event) => fail(event.reason);
  window.addEventListener("unhandledrejection", onRejection);
  await load();
  window.removeEventListener("unhandledrejection", onRejection);
  window.fetch = plainFetch;
  window.expectMore(false);
  element("loading", HTMLElement).remove();
}

/** @param {Promise<Response>} answer */
async function watch(answer) {
  pending++;
  noteProgress();
  try {
    await countBytes((await answer).clone()).catch(fail);
  } catch {
    // Godot's loader hears of a refusal itself, and asks again for some files.
  }
  pending--;
  noteProgress();
}
