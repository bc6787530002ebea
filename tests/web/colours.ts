import { expect } from "@playwright/test";
import { PNG } from "pngjs";

/** A blank canvas, or a night whose world is missing, has few colours and much of one. */
export function expectANightIn(screenshot: Buffer): void {
  const counts = countColours(screenshot);
  const pixels = counts.reduce((sum, count) => sum + count);
  expect(counts.length, "colours").toBeGreaterThan(500);
  expect((counts[0] ?? pixels) / pixels, "the commonest colour's share").toBeLessThan(0.5);
}

/** How many pixels have each colour, commonest first. */
function countColours(png: Buffer): number[] {
  const { data } = PNG.sync.read(png);
  const counts = new Map<number, number>();
  for (let at = 0; at < data.length; at += 4) {
    const colour = data.readUInt32BE(at);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return [...counts.values()].sort((a, b) => b - a);
}
