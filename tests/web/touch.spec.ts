import { type CDPSession, expect } from "@playwright/test";
import { type Box, type Point, test } from "./game.ts";

const PIXELS_PER_POINT = 2;
const PHONE = { width: 740, height: 360 };
const LEAST_POINTS = 44;

test.use({ viewport: PHONE, deviceScaleFactor: PIXELS_PER_POINT, hasTouch: true, isMobile: true });

test("two thumbs fly and throw at once on a phone", async ({ page, game }) => {
  await game.open("seed=7");
  expect((await game.state()).touch, "controls before any touch").toEqual({});
  await page.touchscreen.tap(PHONE.width / 2, PHONE.height / 2);
  const { touch } = await game.until("the controls show", (state) => "rise" in state.touch);
  for (const [name, box] of Object.entries(touch)) expectWithinReach(name, inPoints(box));

  const glass = await page.context().newCDPSession(page);
  const [left, right] = [middleOf(touch.fly_stick), middleOf(touch.aim_stick)];
  const pushedEast: Point = [left[0] + 50, left[1]];
  await press(glass, "touchStart", [left]);
  await press(glass, "touchMove", [pushedEast]);
  const start = await game.until("she leaves the decks", ({ witch }) => witch.can_act);
  await press(glass, "touchStart", [pushedEast, right]);
  await press(glass, "touchMove", [pushedEast, [right[0], right[1] - 50]]);
  await game.until(
    "she throws while flying east",
    ({ witch, letters }) => letters > 0 && witch.place[0] > start.witch.place[0] + 3,
  );
  await page.screenshot({ path: test.info().outputPath("phone.png") });
  await press(glass, "touchEnd", []);

  await page.touchscreen.tap(...middleOf(touch.rise));
  await game.until("she rises", ({ witch }) => witch.risen > 0.5);
  await page.keyboard.press("KeyW");
  await game.until("a key hides the controls", (state) => !("rise" in state.touch));

  await page.locator("canvas").blur();
  await game.until("losing the focus pauses", ({ paused }) => paused);
});

function inPoints(box: Box): Box {
  return box.map((pixels) => pixels / PIXELS_PER_POINT) as Box;
}

function middleOf(box: Box | undefined): Point {
  if (!box) throw new Error("a touch control is missing");
  const [x, y, width, height] = inPoints(box);
  return [x + width / 2, y + height / 2];
}

function expectWithinReach(name: string, [x, y, width, height]: Box): void {
  expect(Math.min(width, height), `the size of ${name}`).toBeGreaterThanOrEqual(LEAST_POINTS);
  const margins = [x, y, PHONE.width - x - width, PHONE.height - y - height];
  expect(Math.min(...margins), `the margin of ${name}`).toBeGreaterThanOrEqual(0);
}

/** Playwright's own touchscreen has one finger, and can only tap. */
async function press(
  glass: CDPSession,
  type: "touchStart" | "touchMove" | "touchEnd",
  fingers: Point[],
): Promise<void> {
  const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
  await glass.send("Input.dispatchTouchEvent", { type, touchPoints });
}
