import { expect } from "@playwright/test";
import { decibels, Ear } from "./ear.ts";
import { type Game, test } from "./game.ts";

const NAME = "coven.test";

test.beforeEach(({ host }) => {
  host.address = host.address.replace("127.0.0.1", NAME);
});

test("over plain HTTP, the bedroom and a night play and sound", async ({ page, game }) => {
  await Ear.tap(page);
  await game.open("screen=bedroom");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectSound(game);

  await game.open("seed=7");
  await page.keyboard.down("KeyD");
  await game.until("she leaves the decks", ({ witch }) => witch.can_act);
  await page.keyboard.up("KeyD");
  await expectSound(game);
});

test("over plain HTTP, a night can be shared", async ({ page, game }) => {
  await game.open("seed=7&screen=morning");
  await game.focus("Share");
  await page.keyboard.press("Enter");
  await game.call("frames", 2);

  await page.goto("data:text/html,<textarea></textarea>");
  await page.getByRole("textbox").press("ControlOrMeta+V");
  await expect(page.getByRole("textbox")).toHaveValue(new RegExp(`http://${NAME}.*seed=7`));
});

async function expectSound(game: Game): Promise<void> {
  await game.page.keyboard.press("KeyZ");
  const ear = await Ear.listen(game.page);
  await expect.poll(async () => decibels(await ear.record(0.5))).toBeGreaterThan(-50);
}
