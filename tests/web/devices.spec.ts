import { expect, type Page } from "@playwright/test";
import { type Game, test } from "./game.ts";

test("full screen can be chosen again after the browser has left it", async ({ page, game }) => {
  await game.open("screen=settings");
  await game.call("frames", 2);
  await press(game, "PageDown", "PageDown", "ArrowDown");
  for (const attempt of ["at first", "again"]) {
    // A step to the right asks for full screen only if the row says Window.
    await press(game, "ArrowRight");
    await expect.poll(() => isFullScreen(page), attempt).toBe(true);
    await page.evaluate(() => document.exitFullscreen());
    await game.call("frames", 300);
    expect(await isFullScreen(page)).toBe(false);
  }
});

test("a desktop's file picker offers only recordings", async ({ page, game }) => {
  await game.open("screen=recordings");
  expect(await filterOfPicker(page)).toBe(".coven");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true });

  test("the file picker has no filter, which iOS would not know", async ({ page, game }) => {
    await game.open("screen=recordings");
    expect(await filterOfPicker(page)).toBeNull();
  });

  test("the silent switch is told that this is music", async ({ page, host }) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: "auto" };
    });
    await page.route("**/page.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.goto(host.address);
    expect(await page.evaluate(() => navigator.audioSession?.type)).toBe("playback");
  });

  test("a blow vibrates it", async ({ page, game }) => {
    const shakes: number[] = [];
    await page.exposeFunction("noteShake", (milliseconds: number) => shakes.push(milliseconds));
    await page.addInitScript("navigator.vibrate = (time) => Boolean(noteShake(time))");
    await game.open("seed=7&arena=wolf");
    await page.touchscreen.tap(370, 180);
    await game.until("the controls show", ({ touch }) => "rise" in touch);
    await game.call("rush", 900);
    await expect.poll(() => Math.max(...shakes)).toBeGreaterThan(0);
  });

  test("the buttons keep clear of a notch that moves", async ({ page, game }) => {
    await game.open("seed=7");
    await page.touchscreen.tap(370, 180);
    const gapOnTheRight = async () => {
      const [x = 0, , width = 0] = (await game.state()).touch.blink ?? [];
      return 740 - x - width;
    };
    await expect.poll(gapOnTheRight).toBeLessThan(47);
    const phone = await page.context().newCDPSession(page);
    await phone.send("Emulation.setSafeAreaInsetsOverride", { insets: { right: 47 } });
    await expect.poll(gapOnTheRight).toBe(47);
  });
});

async function press(game: Game, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await game.page.keyboard.press(key);
    await game.call("frames", 2);
  }
}

function isFullScreen(page: Page): Promise<boolean> {
  return page.evaluate(() => document.fullscreenElement !== null);
}

async function filterOfPicker(page: Page): Promise<string | null> {
  const choosing = page.waitForEvent("filechooser");
  await page.evaluate(() => window.covenPage.pickFile("coven", 1, () => {}));
  return (await choosing).element().getAttribute("accept");
}
