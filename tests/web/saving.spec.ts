import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { Game, LIVE, type State, test } from "./game.ts";
import { setting } from "./setting.ts";
import { storedSizes } from "./stored.ts";

/** By then the first wave has landed. */
const STEPS = 6000;

function untilStored(page: Page, file: string): Promise<void> {
  return expect.poll(() => storedSizes(page), { timeout: 60_000 }).toHaveProperty([file]);
}

async function sizeOfRecording(page: Page): Promise<number> {
  const files = Object.entries(await storedSizes(page));
  return files.find(([name]) => /^recordings\/\d+\.coven$/.test(name))?.[1] ?? 0;
}

/** Plays past the first wave, whose save then reaches the database. */
async function playToAWave(game: Game, switches: string) {
  await game.open(`seed=18446744073709551615&${switches}`);
  const { steps } = await game.leaveDecks();
  await game.call("advance", STEPS - steps);
  await game.call("frames", 2);
  await game.until("it is saved", ({ saved }) => saved);
  return game.state();
}

test("a night saved at a wave resumes in a new page", async ({ game }) => {
  const { seed, steps, fingerprint } = await playToAWave(game, "");
  await game.open("resume");
  expect(await game.state()).toMatchObject({ seed, steps, fingerprint, paused: true });
});

test(
  "a reload in mid-night, with no warning, loses less than five seconds",
  LIVE,
  async ({ game }) => {
    await game.open("seed=7");
    await game.leaveDecks();
    await game.pauseAndSave();
    await game.press("Escape");
    await game.call("hold", false);
    await game.page.keyboard.down("KeyS");
    await expect.poll(async () => (await game.state()).steps).toBeGreaterThan(15 * 60);
    // As in a crash, the page is told of nothing.
    await game.page.evaluate(() => {
      for (const news of ["visibilitychange", "pagehide", "blur"])
        window.addEventListener(news, (event) => event.stopImmediatePropagation(), true);
    });
    const { steps } = await game.state();
    await game.page.reload();
    await game.ready();
    expect(await game.state()).toMatchObject({ screen: "bedroom", focus: "Continue" });
    await game.press("Enter");
    expect((await game.reach("night")).steps).toBeGreaterThan(steps - 5 * 60);
  },
);

test("each way into a new night asks first, or has a slot of its own", async ({ page, game }) => {
  await game.open("seed=7");
  await game.leaveDecks();
  const { fingerprint } = await game.pauseAndSave();
  await game.choose("Bed");
  await game.reach("morning");
  for (const button of ["Again", "Retry"]) {
    await game.choose(button);
    await game.answer("No");
  }
  await game.choose("Watch");
  await game.reach("viewer");
  await game.press("Space", "ArrowRight");
  await game.choose("TakeOver");
  await game.reach("night");
  await game.leaveDecks();
  await game.pauseAndSave();

  // A friend's link, which the plan and the party's button both follow.
  await game.open("screen=bedroom&seed=8&difficulty=fierce");
  await game.choose("Start");
  await game.answer("No");
  await game.choose("Plan");
  await game.choose("Go");
  await game.answer("No");
  await game.press("Escape");
  await game.choose("Daily");
  await game.reach("night");
  await game.leaveDecks();
  await game.pauseAndSave();

  await game.open("seed=9");
  await game.answer("No");
  const before = await storedSizes(page);
  await game.open("seed=7&bot=skilled");
  await game.call("advance", STEPS);
  await game.pauseAndSave();
  expect(await storedSizes(page)).toEqual(before);

  await game.choose("Bed");
  await game.reach("morning");
  await game.choose("Bedroom");
  await game.reach("bedroom");
  expect(page.url()).toContain("bot=skilled");
  await game.choose("ContinueThird");
  expect(await game.reach("night")).toMatchObject({ seed: "7", fingerprint });
  expect(new URL(page.url()).search, "a reload does not bring the bot back").toBe("?dev=&undrawn=");
});

test("with the site's storage full she is told, and can take the file", async ({
  page,
  game,
}, info) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.persist = "asked";
      return true;
    };
  });
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(game.host.address);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await game.open("seed=7");
  const { fingerprint } = await game.leaveDecks();
  await game.press("Escape");
  const isTold = (state: State) => state.notices.join().includes("no more room");
  expect(await game.until("she is told", isTold)).toMatchObject({ saved: false });
  await expect(page.locator("body")).toHaveAttribute("data-persist", "asked");

  await game.choose("Settings");
  await game.reach("settings");
  await game.press(...Array(5).fill("ArrowRight"), "ArrowDown");
  const downloading = page.waitForEvent("download");
  await game.press("Enter");
  const file = info.outputPath("backup.coven");
  await (await downloading).saveAs(file);
  const inspected = execFileSync(setting("COVEN"), ["inspect", file, "--json"], {
    encoding: "utf8",
  });
  expect(JSON.parse(inspected).body.files).toHaveProperty(["night.coven"]);

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await expect.poll(() => game.state()).toMatchObject({ saved: true });
  await game.open("resume");
  expect(await game.state()).toMatchObject({ fingerprint });
});

test("a page that is hidden saves, though it is given no more frames", async ({ page, game }) => {
  await page.addInitScript(() => {
    const askForFrame = window.requestAnimationFrame;
    // Not even the frame that it has already asked for.
    window.requestAnimationFrame = (play) => askForFrame((time) => document.hidden || play(time));
  });
  await playToAWave(game, "");
  await game.call("advance", 100);
  const { fingerprint } = await game.state();
  const earlier = await sizeOfRecording(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => game.state()).toMatchObject({ saved: true });
  expect(await sizeOfRecording(page)).toBeGreaterThan(earlier);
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
  // At the very next step, so that no save can come between.
  const { fingerprint } = await playToAWave(game, `panic=${STEPS + 1}&abort`);
  await game.call("hold", false);
  await page.getByRole("button", { name: "Reload and resume" }).click();
  await page.waitForURL(/resume/);
  await game.ready();
  expect(await game.state()).toMatchObject({ fingerprint, paused: true });
});
