import type { Page } from "@playwright/test";

declare global {
  interface Window {
    /** All that the page has joined to a loudspeaker, in the order that it did. */
    outputs: AudioNode[];
    /** The left side of what has been played lately. */
    heard: number[];
    /** The time on the audio clock before which nothing is kept. */
    heardFrom: number;
  }
}

/** Below this a sample is digital silence. */
const SILENT = 1e-5;

/** Records on the audio thread, and so goes on through a stall of the page's own. */
const RECORDER = `registerProcessor("ear", class extends AudioWorkletProcessor {
  process([[left]]) {
    this.samples ??= [];
    if (this.samples.length === 0) this.time = currentTime;
    this.samples.push(...(left ?? new Float32Array(128)));
    if (this.samples.length >= 2048) {
      this.port.postMessage({ time: this.time, samples: Float32Array.from(this.samples.splice(0)) });
    }
    return true;
  }
})`;

/** What a page really plays. */
export class Ear {
  private constructor(
    readonly page: Page,
    readonly rate: number,
  ) {}

  /** Call it before the page loads. */
  static async tap(page: Page): Promise<void> {
    await page.addInitScript(() => {
      window.outputs = [];
      AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
        apply(connect, source: AudioNode, targets: unknown[]) {
          if (targets[0] instanceof AudioDestinationNode) window.outputs.push(source);
          return Reflect.apply(connect, source, targets);
        },
      });
    });
  }

  /** Starts recording the first output, which is that of sound.js. */
  static async listen(page: Page): Promise<Ear> {
    const rate = await page.evaluate(async (recorder) => {
      const [output] = window.outputs;
      if (!output) throw new Error("nothing is joined to a loudspeaker");
      window.heard = [];
      window.heardFrom = Infinity;
      if (!isSecureContext) {
        // Such a page has no worklets. This records on its own thread, and so misses a stall.
        const ear = output.context.createScriptProcessor(4096, 1, 1);
        ear.onaudioprocess = ({ playbackTime, inputBuffer }) => {
          if (playbackTime >= window.heardFrom) window.heard.push(...inputBuffer.getChannelData(0));
        };
        output.connect(ear).connect(output.context.destination);
        return output.context.sampleRate;
      }
      const module = URL.createObjectURL(new Blob([recorder], { type: "text/javascript" }));
      await output.context.audioWorklet.addModule(module);
      const ear = new AudioWorkletNode(output.context, "ear", { numberOfOutputs: 0 });
      ear.port.onmessage = ({ data }) => {
        if (data.time >= window.heardFrom) window.heard.push(...data.samples);
      };
      output.connect(ear);
      return output.context.sampleRate;
    }, RECORDER);
    return new Ear(page, rate);
  }

  /** The next `seconds` of sound, which start with the page frozen for `stall` seconds. */
  async record(seconds: number, stall = 0): Promise<number[]> {
    const json = await this.page.evaluate(
      async ({ frames, stall }) => {
        // The game's own frame comes first, as it would before a slow one.
        await new Promise(requestAnimationFrame);
        // On a busy machine the audio clock falls behind the wall's, and messages come late.
        const now = () => window.outputs[0]?.context.currentTime ?? 0;
        window.heard = [];
        window.heardFrom = now();
        while (now() < window.heardFrom + stall);
        while (window.heard.length < frames) await new Promise((wake) => setTimeout(wake, 50));
        window.heardFrom = Infinity;
        return JSON.stringify(window.heard.slice(0, frames));
      },
      { frames: Math.round(seconds * this.rate), stall },
    );
    return JSON.parse(json);
  }

  /** In seconds. */
  longestSilence(samples: number[]): number {
    let [longest, silent] = [0, 0];
    for (const sample of samples) {
      silent = Math.abs(sample) < SILENT ? silent + 1 : 0;
      longest = Math.max(longest, silent);
    }
    return longest / this.rate;
  }
}

export function decibels(samples: number[]): number {
  return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

/**
 * How sharply the wave bends at each sample, which favours high sounds by 12 dB an octave. Its
 * slope alone would be mostly the tune wherever the music has no hi-hat.
 */
export function treble(samples: number[]): number[] {
  return slope(slope(samples));
}

function slope(samples: number[]): number[] {
  return samples.slice(1).map((sample, index) => sample - (samples[index] ?? 0));
}
