import { expect } from "@playwright/test";
import { test } from "./game.ts";

declare global {
  interface Window {
    /** One for each thing that the page has joined to the loudspeaker. */
    taps: AnalyserNode[];
  }
}

/** As a share of full scale: 40 dB down. */
const QUIETEST_PEAK = 0.01;

test("sound starts with the first click", async ({ page, game }) => {
  await page.addInitScript(tapTheLoudspeaker);
  // To Chromium, a script that a test runs in the page is a gesture, which would let sound start.
  // So this waits for the service worker, which comes once the game has started.
  const started = page.context().waitForEvent("serviceworker");
  await page.goto(`${game.host.address}?dev&seed=7&bot=skilled&wave=2`);
  await started;
  const states = await page.evaluate(() => window.taps.map((tap) => tap.context.state));
  expect(new Set(states)).toEqual(new Set(["suspended"]));

  await page.mouse.click(400, 200);
  await expect.poll(() => page.evaluate(peak), { intervals: [200] }).toBeGreaterThan(QUIETEST_PEAK);
});

function tapTheLoudspeaker(): void {
  window.taps = [];
  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, source: AudioNode, [target, ...channels]: unknown[]) {
      if (target instanceof AudioDestinationNode) {
        const tap = new AnalyserNode(source.context, { fftSize: 32768 });
        Reflect.apply(connect, source, [tap]);
        window.taps.push(tap);
      }
      return Reflect.apply(connect, source, [target, ...channels]);
    },
  });
}

function peak(): number {
  const peaks = window.taps.map((tap) => {
    const samples = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(samples);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
  return Math.max(0, ...peaks);
}
