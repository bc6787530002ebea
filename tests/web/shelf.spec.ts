import { expect } from "@playwright/test";
import { test } from "./game.ts";
import { storedSizes } from "./stored.ts";

test("a level of Pawn Run that is won keeps its stars in a new page", async ({ page, game }) => {
  await game.open("screen=pawn-run");
  for (let step = 0; step < 4; step++) await game.press("KeyW");
  await expect.poll(() => storedSizes(page)).toHaveProperty(["shelf.coven"]);
  await expect.poll(() => game.state()).toMatchObject({ won: true, busy: false });
  await game.call("frames", 30);

  await game.open("screen=pawn-levels");
  expect(await game.state()).toHaveProperty("levels.0.stars", 3);
});

test.describe("on an upright phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a swipe steers Causeway's stone, and a new page goes on", async ({ page, game }) => {
    await game.open("screen=causeway-title&seed=7");
    await game.press("Enter");
    await expect.poll(() => game.state()).toHaveProperty("dialog.choices");
    await game.press("Digit1");
    await game.press("Backspace");
    await expect.poll(() => storedSizes(page)).toHaveProperty(["causeway-run.coven"]);

    const glass = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...across: number[]) =>
      glass.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: across.map((x) => ({ x, y: 350 })),
      });
    await touch("touchStart", 160);
    await touch("touchMove", 100);
    await touch("touchEnd");
    await game.call("frames", 2);
    await game.press("KeyP");
    const { turns, piece } = (await game.call("state")) as Record<string, unknown>;
    expect(turns).toBeGreaterThan(1);
    await game.until("it is saved", ({ paused, saved }) => paused && saved);

    await game.open("screen=causeway-title");
    await game.press("Enter");
    await expect.poll(() => game.state()).toMatchObject({ screen: "causeway", turns, piece });
  });
});
