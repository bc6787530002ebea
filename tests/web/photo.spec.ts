import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test } from "./game.ts";

const WINDOW = { width: 640, height: 360 };
/** A picture of one colour packs into a small share of this. */
const LEAST_BYTES = 20_000;

test.use({ viewport: WINDOW });

test("each photo is a download of its own, and the night never notices", async ({ page, game }) => {
  await game.open("seed=7");
  const { fingerprint } = await game.leaveDecks();
  await game.press("Escape");
  await game.choose("Photo");
  expect(await game.state()).toMatchObject({ photo: true, paused: true });

  const first = await takePhoto(page);
  await game.press("NumpadAdd");
  const closer = await takePhoto(page);
  expect(closer.name).not.toBe(first.name);
  expect(closer.bytes.equals(first.bytes), "the zoom has changed nothing").toBe(false);
  for (const { name, bytes } of [first, closer]) {
    expect(name).toMatch(/^coven-rush-[\d_-]+\.png$/);
    expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
    expect({ width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) }).toEqual(WINDOW);
  }
  expect(first.bytes.length).toBeGreaterThan(LEAST_BYTES);

  await game.press("Escape");
  const back = { photo: false, paused: true, focus: "Photo", fingerprint };
  expect(await game.state()).toMatchObject(back);
});

async function takePhoto(page: Page): Promise<{ name: string; bytes: Buffer }> {
  const downloading = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  const download = await downloading;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
