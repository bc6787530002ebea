import { basename } from "node:path";
import { expect, type Page, type Route } from "@playwright/test";
import { test } from "./game.ts";

test("the bar counts the whole download, and the page then gives way", async ({ page, game }) => {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/index.pck", (route) => released.then(() => route.continue()));
  await page.goto(game.host.address);

  const bar = page.getByRole("progressbar");
  const left = (): Promise<number> => bar.evaluate((it: HTMLProgressElement) => it.max - it.value);
  await expect.poll(left).toBe(game.host.files.get("index.pck")?.length);
  await page.screenshot({ path: test.info().outputPath("loading.png") });

  release();
  await expect(page.getByRole("main")).toBeHidden();
  expect(await page.evaluate(() => window.coven), "the harness, without `dev`").toBeUndefined();
});

test("a browser without WebGL 2 is told so", async ({ page, host }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(host.address);
  await expect(page.getByRole("alert")).toContainText("needs WebGL 2");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

for (const file of ["index.pck", "coven_rush.wasm"]) {
  test(`a host that lacks ${file} gets a message, not an endless wait`, async ({ page, host }) => {
    host.files.delete(file);
    await page.goto(host.address);
    await expect(page.getByRole("alert")).toContainText(file);
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  });
}

const HANGS = [
  ["index.js", 0],
  ["loading.js", 0],
  ["index.pck", 0],
  ["index.side.wasm", 100_000],
] as const;

for (const [file, bytes] of HANGS) {
  test(`if ${file} hangs, the page says so and can try again`, async ({ page, host }) => {
    host.hanging.set(file, bytes);
    await page.clock.install();
    const unfinished = unfinishedDownloads(page);
    await page.goto(host.address, { waitUntil: "commit" });
    await expect.poll(unfinished).toEqual([file]);
    await untilStalled(page);
    await page.screenshot({ path: test.info().outputPath("stalled.png") });

    host.hanging.clear();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect(page.getByRole("main")).toBeHidden();
  });
}

test("a download that comes after all needs no second try", async ({ page, game }) => {
  await page.clock.install();
  const asked = new Promise<Route>((resolve) => page.route("**/index.pck", resolve, { times: 1 }));
  await page.goto(game.host.address);
  await untilStalled(page);
  await (await asked).continue();
  await expect(page.getByRole("main")).toBeHidden();
});

function unfinishedDownloads(page: Page): () => string[] {
  const addresses = new Set<string>();
  page.on("request", (request) => addresses.add(request.url()));
  page.on("requestfinished", (request) => addresses.delete(request.url()));
  return () => [...addresses].map((address) => basename(address));
}

async function untilStalled(page: Page): Promise<void> {
  await expect(async () => {
    await page.clock.fastForward("00:21");
    await expect(page.getByRole("alert")).toContainText("has stopped", { timeout: 500 });
  }).toPass();
}
