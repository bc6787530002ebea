import { expect } from "@playwright/test";
import { type Game, LIVE, test } from "./game.ts";

/** The most play that a reload may lose. */
const MOST_LOST_MS = 5000;

/** What the tests read of the harness's `state` in a run. */
interface Run {
  turns: number;
  hp: number;
  gold: number;
  piece: unknown;
  dialog: unknown;
}

async function press(game: Game, key: string): Promise<void> {
  await game.page.keyboard.press(key);
  await game.call("frames", 2);
}

/** The run, once a dialog is showing and will take an answer. */
async function inDialog(game: Game): Promise<Run> {
  await expect.poll(() => game.state()).toHaveProperty("dialog.choices");
  const { turns, hp, gold, piece, dialog } = (await game.call("state")) as Run;
  return { turns, hp, gold, piece, dialog };
}

/** Lets as much time pass as may be lost, reloads the title, and presses Continue. */
async function reloadAndContinue(game: Game): Promise<void> {
  await game.page.waitForTimeout(MOST_LOST_MS);
  await game.page.reload();
  await game.ready();
  await expect
    .poll(() => game.state())
    .toMatchObject({ screen: "causeway-title", focus: "Continue" });
  await press(game, "Enter");
  await expect.poll(() => game.state()).toMatchObject({ screen: "causeway" });
}

test("a reload in a dialog of Causeway's tutorial comes back to it", LIVE, async ({ game }) => {
  await game.open("screen=causeway-title&seed=7");
  await press(game, "Enter");
  const asked = await inDialog(game);

  await reloadAndContinue(game);
  expect(await inDialog(game)).toEqual(asked);

  // The answer and a move are kept too, though a lesson is still showing.
  await press(game, "Digit1");
  await press(game, "KeyD");
  await press(game, "KeyP");
  const { turns, piece } = (await game.call("state")) as Run;
  expect(turns).toBeGreaterThan(0);

  await reloadAndContinue(game);
  expect(await game.state()).toMatchObject({ turns, piece, paused: true });
});
