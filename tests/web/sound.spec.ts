import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { decibels, Ear, treble } from "./ear.ts";
import { type Game, LIVE, type Point, test } from "./game.ts";

const NIGHT = "seed=7&wave=1";
const MIXED_ALIKE_EVERYWHERE =
  "set=music/mix.place.far_volume=1&set=music/mix.place.low_pass=[16000,16000]";

test.beforeEach(({ page }) => Ear.tap(page));

test("sound starts with the first click", async ({ page, game }) => {
  // To Chromium, a script that a test runs in the page is a gesture, which would let sound start.
  // So this waits for the service worker, which comes once the game has started.
  const started = page.context().waitForEvent("serviceworker");
  await page.goto(`${game.host.address}?dev&seed=7&bot=skilled&wave=2`);
  await started;
  const states = await page.evaluate(() => window.outputs.map((output) => output.context.state));
  expect(new Set(states)).toEqual(new Set(["suspended"]));

  await page.mouse.click(400, 200);
  const ear = await Ear.listen(page);
  await expect.poll(async () => decibels(await ear.record(0.5))).toBeGreaterThan(-50);
});

test("half a second's stall leaves no gap in the music", LIVE, async ({ game }) => {
  const ear = await listenToMusic(game, NIGHT);
  const gap = ear.longestSilence(await ear.record(1.5, 0.5));
  const gapPastAnyQueue = ear.longestSilence(await ear.record(3, 3));
  console.log({ gap, gapPastAnyQueue });
  expect(gap).toBeLessThan(0.002);
  expect(gapPastAnyQueue).toBeGreaterThan(0.2);
});

test("the music is quieter and duller from afar", LIVE, async ({ game }) => {
  const mixed = await nearAndFar(game, NIGHT);
  const unmixed = await nearAndFar(game, `${NIGHT}&${MIXED_ALIKE_EVERYWHERE}`);
  const near = decibels(mixed.near) - decibels(unmixed.near);
  const far = decibels(mixed.far) - decibels(unmixed.far);
  const farTreble = decibels(treble(mixed.far)) - decibels(treble(unmixed.far));
  console.log({ near, far, farTreble });
  expect(Math.abs(near)).toBeLessThan(4);
  expect(far).toBeLessThan(-7);
  expect(farTreble).toBeLessThan(far - 6);
});

test("the queue joins pieces of any length with no click", LIVE, async ({ page, host }) => {
  await page.route("**/page.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto(host.address);
  await page.mouse.click(400, 200);
  const ear = await Ear.listen(page);
  const [level, turn] = [0.25, 0.02];
  await page.evaluate(
    ({ level, turn }) => {
      const queue = window.covenSound.newQueue("Music");
      for (let [frame, length] = [0, 1]; frame < 20 * queue.rate(); frame += length) {
        length = 1 + ((length * 31 + 7) % 1999);
        const sine = (_: unknown, index: number) => level * Math.sin((frame + (index >> 1)) * turn);
        const bytes = new Uint8Array(Float32Array.from({ length: length * 2 }, sine).buffer);
        queue.push(btoa(String.fromCharCode(...bytes)));
      }
    },
    { level, turn },
  );
  await ear.record(0.5);
  const tone = await ear.record(2);
  expect(decibels(tone)).toBeCloseTo(20 * Math.log10(level / Math.SQRT2), 0);
  const sharpest = treble(tone).reduce((most, bend) => Math.max(most, Math.abs(bend)));
  expect(sharpest).toBeLessThan(3 * level * turn ** 2);
});

test("the set can be taken home as a download", async ({ page, game }) => {
  await game.open("seed=7&screen=morning");
  while (((await game.call("state")) as { focus: string }).focus !== "TakeHome") {
    await page.keyboard.press("Tab");
    await game.call("frames", 1);
  }
  const downloading = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  const download = await downloading;
  const wav = await readFile(await download.path());
  expect(download.suggestedFilename()).toBe("coven-rush-7.wav");
  expect(wav.readUInt32LE(4)).toBe(wav.length - 8);
});

/** Opens a night with all but its music muted. Software drawing cannot keep time, so it is unseen. */
async function listenToMusic(game: Game, switches: string): Promise<Ear> {
  await game.open(switches);
  await game.page.keyboard.press("KeyZ");
  await game.page.evaluate(() => {
    for (const bus of ["Effects", "Voices", "Ambience"]) window.covenSound.setBus(bus, "Master", 0);
  });
  const ear = await Ear.listen(game.page);
  await ear.record(2.5);
  return ear;
}

/** The music from over home, and then from far out in the forest. */
async function nearAndFar(game: Game, switches: string) {
  const ear = await listenToMusic(game, switches);
  const { place, risen } = (await game.state()).witch;
  if (risen === 0) await game.page.keyboard.press("Space");
  const hearFrom = async (target: Point) => {
    await flyTo(game, target);
    await ear.record(2.5);
    return ear.record(2);
  };
  const away = -400 / Math.hypot(...place);
  return { near: await hearFrom([0, 0]), far: await hearFrom([place[0] * away, place[1] * away]) };
}

async function flyTo(game: Game, target: Point): Promise<void> {
  const axes = [
    [0, "KeyA", "KeyD"],
    [1, "KeyW", "KeyS"],
  ] as const;
  for (const [axis, less, more] of axes) {
    const toGo = async () => target[axis] - (await game.state()).witch.place[axis];
    const way = Math.sign(await toGo());
    await game.page.keyboard.down(way < 0 ? less : more);
    while ((await toGo()) * way > 15) await game.call("advance", 10);
    await game.page.keyboard.up(way < 0 ? less : more);
  }
}
