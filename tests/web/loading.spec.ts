import { expect } from "@playwright/test";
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
  expect(await page.evaluate(() => window.coven), "the door, without `dev`").toBeUndefined();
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
  });
}
