import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { expectANightIn } from "./colours.ts";
import { type State, test } from "./game.ts";
import { setting } from "./setting.ts";

test("a bot's night reaches the fingerprint of coven run, and is drawn", async ({ game }) => {
  const steps = 4 * 60 * 60;
  const run = ["run", "--seed=7", "--bot=skilled", `--steps=${steps}`, "--json"];
  const native: Pick<State, "fingerprint" | "steps"> = JSON.parse(
    execFileSync(setting("COVEN"), run, { encoding: "utf8" }),
  );

  await game.open("seed=7&bot=skilled");
  const { seed } = await game.state();
  await game.call("restart", seed);
  await game.call("advance", steps);
  const state = await game.state();
  expect(state.wave).toBeGreaterThan(0);
  expect(state.steps).toBe(native.steps);
  expect(state.fingerprint).toBe(native.fingerprint);

  await game.call("draw", true);
  await game.call("frames", 3);
  expectANightIn(await game.page.screenshot());
});

test("keys and the mouse fly, throw, rise and pause", async ({ page, game }) => {
  await game.open("seed=7");
  await page.keyboard.down("KeyD");
  const start = await game.until("she leaves the decks", ({ witch }) => witch.can_act);
  await game.until("she flies east", ({ witch }) => witch.place[0] > start.witch.place[0] + 3);
  await page.keyboard.up("KeyD");

  await page.mouse.move(520, 110);
  await page.mouse.down();
  await game.until("a letter flies", ({ letters }) => letters > 0);
  await page.mouse.up();

  await page.keyboard.press("Space");
  await game.until("she rises", ({ witch }) => witch.risen > 0.5);
  await page.keyboard.press("Escape");
  await game.until("the game pauses", ({ paused }) => paused);
});
