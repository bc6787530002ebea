import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { expectANightIn } from "../colours.ts";
import type { State } from "../game.ts";
import { setting } from "../setting.ts";
import { test } from "./fixtures.ts";

/** By then the first wave has landed. */
const STEPS = 6000;

test("a bot's night reaches the fingerprint of coven run, and is drawn", async ({ tab }, info) => {
  const run = ["run", "--seed=7", "--bot=skilled", `--steps=${STEPS}`, "--json"];
  const { steps, fingerprint }: Pick<State, "fingerprint" | "steps"> = JSON.parse(
    execFileSync(setting("COVEN"), run, { encoding: "utf8" }),
  );

  await tab.open("seed=7&bot=skilled");
  await tab.call("restart", "7");
  await tab.call("advance", STEPS);
  const state = await tab.state();
  expect(state.wave).toBeGreaterThan(0);
  expect(state).toMatchObject({ steps, fingerprint });

  const screenshot = await tab.screenshot();
  writeFileSync(info.outputPath("night.png"), screenshot);
  expectANightIn(screenshot);
});

test("after a reload, Continue gives the night that was played by keys", async ({ tab }) => {
  await tab.open("seed=7");
  const [start] = (await tab.state()).witch.place;
  await tab.hold("d", () => tab.until("she flies east", ({ witch }) => witch.place[0] > start + 3));
  await tab.call("hold", true);
  await tab.call("advance", STEPS);
  await tab.press(Key.ESCAPE);
  const { seed, steps, fingerprint } = await tab.until(
    "it is saved",
    (it) => it.paused && it.saved,
  );

  await tab.reload();
  expect(await tab.state()).toMatchObject({ screen: "bedroom", focus: "Continue" });
  await tab.press(Key.RETURN);
  const resumed = await tab.until("it resumes", ({ screen }) => screen === "night");
  expect(resumed).toMatchObject({ seed, steps, fingerprint, paused: true });
});
