import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { Desktop } from "./desktop.ts";
import { Game, LIVE, type State, test } from "./game.ts";
import { setting } from "./setting.ts";

const eastOf = (witch: number) => (state: State) => state.witches[witch]?.place[0] ?? Number.NaN;
const presence = (state: State) => state.witches.map((witch) => witch.presence);

/** Starts `coven`, and gives the first object that it prints. */
async function firstAnswer(running: ChildProcess[], words: string[]) {
  const coven = spawn(setting("COVEN"), [...words, "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  running.push(coven);
  const [line] = await once(createInterface(coven.stdout), "line");
  return JSON.parse(line) as Record<string, unknown>;
}

test("a browser joins a desktop by its link, and reloads into its seat", LIVE, async ({ game }) => {
  test.skip(process.platform !== "linux" || process.arch !== "x64", "it needs the Linux export");
  const { page } = game;
  const site = `--site=${setting("COVEN_SITE")}`;
  const desktop = new Desktop(["--invite", "--seed=7", "--listen=127.0.0.1:0", site]);
  const onDesktop = <T>(read: (state: State) => T) => expect.poll(() => desktop.state().then(read));
  const onPage = <T>(read: (state: State) => T) => expect.poll(() => game.state().then(read));
  try {
    await onDesktop((state) => state.link).toBeTruthy();
    const link = (await desktop.state()).link.replace("127.0.0.1", "coven.test");
    await page.goto(`${link}&dev&undrawn`);
    await game.ready();
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await onPage((state) => state.screen).toBe("night");
    expect((await game.state()).notices.join()).toContain("for this address alone");

    // The room is paused behind her card, and the guest can end that.
    await onPage((state) => state.paused).toBe(true);
    await game.press("Escape");
    await onDesktop((state) => state.paused).toBe(false);
    const start = eastOf(0)(await desktop.state());
    await desktop.call("key", "A", true);
    await page.keyboard.down("KeyD");
    await onDesktop(eastOf(1)).toBeGreaterThan(start + 15);
    await onPage(eastOf(0)).toBeLessThan(start - 15);
    await desktop.call("key", "A", false);
    await page.keyboard.up("KeyD");

    await page.reload();
    await game.ready();
    await onPage((state) => state.screen).toBe("night");
    await onDesktop(presence).toEqual(["here", "here"]);
    expect((await game.state()).witches.map((witch) => witch.own)).toEqual([false, true]);
    expect([...new URL(page.url()).searchParams.keys()].sort()).toEqual(["dev", "join", "undrawn"]);
    await game.untilAllPacksHaveCome();

    const agree = async () => {
      const [hers, theirs] = [await desktop.state(), await game.state()];
      return hers.steps === theirs.steps && hers.fingerprint === theirs.fingerprint;
    };
    // A pause can catch the night that one game shows a step ahead of the other's.
    await expect(async () => {
      if ((await desktop.state()).paused) await desktop.press("Escape");
      await onPage((state) => state.paused).toBe(false);
      await desktop.press("Escape");
      await onPage((state) => state.paused).toBe(true);
      await expect.poll(agree, { timeout: 3000 }).toBe(true);
    }).toPass({ timeout: 60_000 });
  } finally {
    await desktop.quit();
  }
  await onPage((state) => state.notices.join()).toContain("The relay has shut down.");
  expect(new URL(page.url()).searchParams.has("join")).toBe(false);
  expect(desktop.errors).toEqual([]);
});

test(
  "a browser leads a room on the relay that served it, and sends its night",
  LIVE,
  async ({ game }) => {
    const running: ChildProcess[] = [];
    const onPage = <T>(read: (state: State) => T) => expect.poll(() => game.state().then(read));
    try {
      const site = `--site=${setting("COVEN_SITE")}`;
      const { address } = await firstAnswer(running, ["serve", "--listen=127.0.0.1:0", site]);
      await game.page.goto(`http://${address}/?dev&undrawn&invite&seed=7`);
      await game.ready();
      await game.untilAllPacksHaveCome();
      await onPage((state) => state.link).toContain(`http://${address}/?join=`);
      const code = new URL((await game.state()).link).searchParams.get("join");
      void firstAnswer(running, ["join", `--relay=${address}`, `--code=${code}`, "--bot=skilled"]);
      await onPage(presence).toEqual(["here", "here"]);

      // Past a few comparisons of fingerprints. A guest who differed three times would be dropped.
      await game.press("Escape");
      await onPage((state) => state.steps).toBeGreaterThan(1300);
      expect(presence(await game.state())).toEqual(["here", "here"]);

      // Nothing but the relay's checkpoint and controls brings the leader's own night back.
      await game.page.reload();
      await game.ready();
      await onPage((state) => state.screen).toBe("night");
      await onPage(presence).toEqual(["here", "here"]);
      const back = await game.state();
      expect(back.witches.map((witch) => witch.own)).toEqual([true, false]);
      expect(back.steps).toBeGreaterThan(1300);

      // A tab that takes over has her seat too. One who had left and come again would not lead.
      const second = new Game(await game.page.context().newPage(), game.host);
      await second.page.goto(game.page.url());
      await second.page.getByRole("button", { name: "Take over here" }).click();
      await second.ready();
      await expect.poll(async () => (await second.state()).screen).toBe("night");
      await expect.poll(() => second.state().then(presence)).toEqual(["here", "here"]);
      expect((await second.state()).leads).toBe(true);
    } finally {
      for (const coven of running) coven.kill("SIGKILL");
    }
  },
);
