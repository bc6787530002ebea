import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Game, test } from "./game.ts";
import type { Host } from "./host.ts";

const FAILURE = "The forest's details could not be downloaded. You can play on.";

test("she flies a first night on no more than the first download", async ({ game }) => {
  const { host } = game;
  for (const pack of host.packs()) host.hanging.set(pack, 0);
  await game.open("screen=bedroom");
  await game.press("Enter");
  await game.reach("night");
  await game.leaveDecks();

  const sizes = JSON.parse(String(host.files.get("sizes.json")));
  expect(gzipped(host, host.sent) / sizes.first_bytes).toBeCloseTo(1, 1.7);
  expect(gzipped(host, [...host.files.keys()]) / sizes.total_bytes).toBeCloseTo(1, 1.7);
  expect(sizes.first_bytes).toBeLessThanOrEqual(14_500_000);
  expect(await game.state()).toHaveProperty("packs_left", host.packs().length);
});

test("a night whose packs are slow says so, and is the same night", async ({ page, host }) => {
  // The browser logs each broken download as an error.
  const game = new Game(page, host);
  const fight = async () => {
    expect(await game.call("stage", "fight", "7")).toBe(true);
    const { fingerprint, census } = await game.state();
    return { fingerprint, foes: census.hostile };
  };
  for (const pack of host.packs()) host.hanging.set(pack, 1000);
  await game.open("seed=7");
  const coarse = await fight();
  expect(coarse.foes).toBeGreaterThan(0);
  await expect.poll(notices(game)).toMatch(/^Downloading the forest's details: \d+%$/);
  await expect.poll(notices(game)).toBe(FAILURE);

  host.recover();
  await game.untilAllPacksHaveCome();
  await expect.poll(notices(game)).toBe("");
  expect(await fight()).toEqual(coarse);
});

test("a shelf game waits for its pack, and can try again", async ({ page, host }) => {
  const game = new Game(page, host);
  const [pack = ""] = host.packs("causeway");
  const whole = host.files.get(pack) ?? Buffer.of();
  host.hanging.set(pack, Math.ceil(whole.length / 2));
  await page.goto(`${host.address}?dev&screen=causeway-title`);
  await page.waitForFunction(() => window.coven);
  await expect.poll(() => game.state()).toHaveProperty("unready", "It is on its way... 50%");

  // As a network's sign-in page answers.
  host.files.set(pack, Buffer.from("<html>"));
  host.recover();
  await expect.poll(() => game.state()).toHaveProperty("focus", "TryAgain");
  await page.screenshot({ path: test.info().outputPath("failed.png") });
  host.hanging.set(pack, 0);
  await game.press("Enter");
  await expect.poll(() => game.state()).toHaveProperty("unready", "It is on its way... 0%");

  host.files.set(pack, whole);
  host.recover();
  await expect.poll(() => game.state()).toHaveProperty("focus", "Begin");
});

test("if the site changes while its packs come, a restart is offered", async ({ page, host }) => {
  const worker = "index.service.worker.js";
  const [pack = ""] = host.packs("legend-");
  host.files.delete(pack);
  host.files.set(worker, Buffer.from(String(host.files.get(worker)).replace(pack, "packs/newer")));
  const game = new Game(page, host);
  await game.open("screen=bedroom");
  await expect(page.getByRole("button", { name: "new version" })).toBeVisible();
  await expect.poll(() => game.state()).toHaveProperty("packs_left", 1);
});

function gzipped(host: Host, names: string[]): number {
  return names.reduce((sum, name) => sum + gzipSync(host.files.get(name) ?? "").length, 0);
}

function notices(game: Game): () => Promise<string> {
  return async () => (await game.state()).notices.join();
}
