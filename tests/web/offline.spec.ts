import { expect, type Page } from "@playwright/test";
import { test } from "./game.ts";
import type { Host } from "./host.ts";

const WORKER = "index.service.worker.js";

test("after one visit it plays offline, at any address, with its records", async ({ game }) => {
  const { page, host } = game;
  await game.open("seed=7");
  await page.keyboard.down("KeyD");
  await game.until("a night is counted", ({ nights }) => nights === 1);
  await page.keyboard.up("KeyD");
  await game.pauseAndSave();
  await untilKeptOffline(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data ?? "")).toMatchObject({ name: "Coven Rush", display: "fullscreen" });

  host.stop();
  await game.open("seed=8");
  await game.answer("Yes");
  expect(await game.reach("night")).toMatchObject({ seed: "8", nights: 1 });
});

test("a new release is offered only between nights, and then taken", async ({ game }) => {
  const { page, host } = game;
  const offer = page.getByRole("button", { name: "new version" });
  await game.open("seed=7");
  await untilKeptOffline(page);
  await expect(offer).toBeHidden();

  release(host, "Coven Rush II");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(offer).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("offer.png") });

  await page.keyboard.down("KeyD");
  await game.until("the night is under way", ({ nights }) => nights === 1);
  await page.keyboard.up("KeyD");
  await expect(offer).toBeHidden();

  await game.call("restart", "7");
  await offer.click();
  await expect(page.getByRole("heading")).toHaveText("Coven Rush II");
  await game.ready();
  await expect(offer).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

async function untilKeptOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Puts a build on the host that differs in the loading page's heading. */
function release(host: Host, heading: string): void {
  const edit = (name: string, old: RegExp, text: string): void => {
    host.files.set(name, Buffer.from(String(host.files.get(name)).replace(old, text)));
  };
  edit("index.html", /<h1>[^<]*/, `<h1>${heading}`);
  edit(WORKER, /digest: "\w+"/, 'digest: "next"');
}
