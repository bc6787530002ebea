import { expect, type Page } from "@playwright/test";
import { Game, test } from "./game.ts";
import { storedSizes } from "./stored.ts";

/** By then the first wave has landed. */
const STEPS = 6000;

function untilStored(page: Page, file: string): Promise<void> {
  return expect.poll(() => storedSizes(page), { timeout: 60_000 }).toHaveProperty([file]);
}

/** Has a bot play past the first wave, whose save then reaches IndexedDB. */
async function playToAWave(game: Game, switches: string) {
  await game.open(`seed=18446744073709551615&bot=skilled&${switches}`);
  await game.call("hold", true);
  await game.call("advance", STEPS);
  await untilStored(game.page, "night.coven");
  return game.state();
}

test("a night saved at a wave resumes in a new page", async ({ game }) => {
  const { seed, steps, fingerprint } = await playToAWave(game, "");
  await game.open("resume");
  expect(await game.state()).toMatchObject({ seed, steps, fingerprint, paused: true });
});

test("a page that is hidden saves, though it is given no more frames", async ({ page, game }) => {
  await page.addInitScript(() => {
    const askForFrame = window.requestAnimationFrame;
    window.requestAnimationFrame = (play) => (document.hidden ? 0 : askForFrame(play));
  });
  await playToAWave(game, "");
  await game.call("advance", 100);
  const { fingerprint } = await game.state();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await untilStored(page, "night.coven.previous");
  await game.open("resume");
  expect(await game.state()).toMatchObject({ fingerprint });
});

test("a panic that unwinds shows the recovery screen", async ({ page, game }) => {
  const { fingerprint } = await playToAWave(game, `panic=${STEPS + 200}`);
  await game.call("advance", 200);
  await game.until("it recovers", ({ screen }) => screen === "recovery");
  await untilStored(page, "fault.coven");
  await game.call("frames", 30);
  await page.keyboard.press("Enter");
  const resumed = await game.until("it resumes", ({ screen }) => screen === "night");
  expect(resumed.fingerprint).toBe(fingerprint);
});

// It takes no `game`, since an abort is an error in the console.
test("after a panic that aborts, the page offers to reload and resume", async ({ page, host }) => {
  const game = new Game(page, host);
  const { steps, fingerprint } = await playToAWave(game, `panic=${STEPS + 200}&abort`);
  await game.call("advance", STEPS + 199 - steps);
  await game.call("hold", false);
  await page.getByRole("button", { name: "Reload and resume" }).click();
  await page.waitForURL(/resume/);
  await game.ready();
  expect(await game.state()).toMatchObject({ fingerprint, paused: true });
});
