// WebDriver has no way to read the console, so the page is served with a script that keeps errors.

import type { WebDriver } from "selenium-webdriver";
import { SLOW_LOAD } from "../game.ts";
import type { Host } from "../host.ts";

/** In the session's storage, which outlasts a reload. */
const KEY = "test errors";

/** Runs in the page, ahead of its own scripts. */
function keepErrors(key: string): void {
  sessionStorage[key] ??= "[]";
  const keep = (...words: unknown[]) => {
    sessionStorage[key] = JSON.stringify([...JSON.parse(sessionStorage[key]), words.join(" ")]);
  };
  const print = console.error;
  console.error = (...words) => {
    keep(...words);
    print(...words);
  };
  addEventListener("error", (event) => keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
}

export function watchForErrors(host: Host): void {
  const script = `<script>(${keepErrors})(${JSON.stringify(KEY)})</script>`;
  const page = String(host.files.get("index.html")).replace("<script", (tag) => script + tag);
  host.files.set("index.html", Buffer.from(page));
}

/** Those of every page that the tab has shown. */
export async function errorsIn(driver: WebDriver): Promise<string[]> {
  const read = (key: string) => sessionStorage.getItem(key);
  const kept = await driver.executeScript<string | null>(read, KEY);
  if (kept === null) throw new Error("the page was not watched for errors");
  return (JSON.parse(kept) as string[]).filter((error) => !SLOW_LOAD.test(error));
}
