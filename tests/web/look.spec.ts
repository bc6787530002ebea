import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { test } from "./game.ts";

const SCENES =
  "boot forest treetops fight siege drop headliner legend party beach afterparty dawn".split(" ");
const SEEDS = ["7", "1", "2", "3", "4", "5", "6", "8"];

test("every scene is drawn, and no shader compiles after loading", async ({ page, game }) => {
  test.slow();
  await page.addInitScript(() => {
    const link = WebGL2RenderingContext.prototype.linkProgram;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      performance.mark("linked");
      link.call(this, program);
    };
  });
  const linked = () => page.evaluate(() => performance.getEntriesByName("linked").length);
  await game.watch("screen=bedroom");
  const whileLoading = await linked();
  expect(whileLoading).toBeGreaterThan(5);

  await game.call("draw", false);
  await game.untilAllPacksHaveCome();
  await game.call("draw", true);
  for (const scene of SCENES) {
    let hasCome = false;
    for (const seed of SEEDS) hasCome ||= (await game.call("stage", scene, seed)) === true;
    expect(hasCome, `${scene} comes`).toBe(true);
    await game.call("frames", 2);
    const picture = await page.screenshot({ path: test.info().outputPath(`${scene}.png`) });
    expect(brightestTenth(picture), `the light of ${scene}`).toBeGreaterThan(40);
  }
  await page.keyboard.press("Escape");
  await game.until("the game pauses", ({ paused }) => paused);
  await game.call("frames", 2);
  console.log(`${whileLoading} shaders while loading, ${(await linked()) - whileLoading} after`);
  expect(await linked()).toBe(whileLoading);
});

/** The grey, out of 255, that a tenth of the picture is brighter than. */
function brightestTenth(png: Buffer): number {
  const { data } = PNG.sync.read(png);
  const greys = new Uint8Array(data.length / 4).map((_, pixel) => {
    const [red = 0, green = 0, blue = 0] = data.subarray(pixel * 4, pixel * 4 + 3);
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  });
  return greys.sort()[Math.floor(greys.length * 0.9)] ?? 0;
}
