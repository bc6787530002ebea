// The browser's part of `cargo xtask survey`. It prints its figures, and fails on none of them.

import { expect } from "@playwright/test";
import { test } from "./game.ts";
import { setting } from "./setting.ts";

const MOST_MEGABYTES = 13;
const MOST_BASELINES = 4;

/** What the harness's `time_the_finale` gives. */
interface Finale {
  frames: number;
  dancers: number;
  median_ms: number;
  p99_ms: number;
}

test.use({ viewport: { width: 1280, height: 720 } });

test("the download, and the frames of a finale", async ({ game }) => {
  await game.open("screen=bedroom");
  // There is no sound to make until she has pressed something.
  await game.press("Shift");
  await game.untilAllPacksHaveCome();
  const { frames, dancers, median_ms, p99_ms } = (await game.call("time_the_finale")) as Finale;
  expect(frames, "the frames of a finale").toBeGreaterThan(0);

  const sizes = JSON.parse(String(game.host.files.get("sizes.json")));
  console.log(`${frames} frames of the finale, with ${dancers} dancers in view:`);
  console.log(`  median ${median_ms.toFixed(2)} ms, p99 ${p99_ms.toFixed(2)} ms.\n`);
  const baselines = median_ms / Number(setting("COVEN_BASELINE_MS"));
  hold("Frame of the finale / baseline", baselines, MOST_BASELINES);
  hold("First download, gzipped, MB", sizes.first_bytes / 1e6, MOST_MEGABYTES);
});

function hold(measure: string, figure: number, limit: number): void {
  const row = `${measure.padEnd(38)}${figure.toFixed(2).padStart(9)}`;
  console.log(`${row}  at most ${String(limit).padEnd(7)}${figure <= limit ? "holds" : "MISSED"}`);
}
