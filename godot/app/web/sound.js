// Plays the game's sound on the browser's own audio thread, where a slow frame cannot interrupt it.
// The scripts of godot/app/sound whose names start with `browser_` call it.

import { decode } from "./bytes.js";

/** Seconds in which a gain mostly follows a change, which would otherwise click. */
const EASING = 0.008;
/** Seconds after which a fade of that speed is over. */
const FADED = 0.06;
/** A queue that has run dry starts again this many seconds ahead of the audio thread. */
const HEAD_START = 0.03;
const MOST_CLIPS = 200;
const LIMITER = { threshold: -3, knee: 0, ratio: 20, attack: 0.001, release: 0.1 };
/** A compressor with those settings adds 1.7 dB to whatever passes through it. */
const LIMITER_TRIM = 0.82;
/** In dB: the flattest filter. */
const FLAT_Q = -3;

// Otherwise an iPhone's silent switch mutes the game, as it would a ringtone.
if (navigator.audioSession) navigator.audioSession.type = "playback";

const context = new AudioContext();
const limiter = new DynamicsCompressorNode(context, LIMITER);
limiter.connect(new GainNode(context, { gain: LIMITER_TRIM })).connect(context.destination);

/** @type {Map<string, GainNode>} */
const buses = new Map();
/**
 * The one that was played longest ago comes first.
 * @type {Map<string, { buffer: AudioBuffer, loop: boolean }>}
 */
const clips = new Map();

/** @param {string} name */
function bus(name) {
  return buses.get(name) ?? limiter;
}

/**
 * @param {AudioParam} parameter
 * @param {number} value
 */
function ease(parameter, value) {
  // A suspended context never reaches its events, so they would pile up.
  parameter.cancelScheduledValues(context.currentTime);
  parameter.setTargetAtTime(value, context.currentTime, EASING);
}

/** Music as buffers, each scheduled to start on the frame after the last one's end. */
class Queue {
  #filter = new BiquadFilterNode(context, { Q: FLAT_Q, frequency: context.sampleRate / 2 });
  #level = new GainNode(context);
  /** In frames of the context's clock. */
  #end = 0;

  /** @param {string} busName */
  constructor(busName) {
    this.#filter.connect(this.#level).connect(bus(busName));
  }

  rate() {
    return context.sampleRate;
  }

  queued() {
    return Math.max(0, this.#end - Math.round(context.currentTime * context.sampleRate));
  }

  latency() {
    return context.baseLatency + (context.outputLatency ?? 0);
  }

  /** @param {string} base64 Left and right in turn, as 32-bit floats. */
  push(base64) {
    const samples = new Float32Array(decode(base64));
    const buffer = context.createBuffer(2, samples.length / 2, context.sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < channel.length; frame++) {
        channel[frame] = samples[frame * 2 + side] ?? 0;
      }
    }
    if (this.queued() === 0) {
      this.#end = Math.ceil((context.currentTime + HEAD_START) * context.sampleRate);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#filter);
    source.start(this.#end / context.sampleRate);
    this.#end += buffer.length;
  }

  /**
   * @param {number} volume
   * @param {number} lowPass
   */
  mix(volume, lowPass) {
    ease(this.#level.gain, volume);
    ease(this.#filter.frequency, Math.min(lowPass, context.sampleRate / 2));
  }

  close() {
    ease(this.#level.gain, 0);
    setTimeout(() => this.#level.disconnect(), FADED * 1000);
  }
}

/** Plays one clip at a time. */
class Voice {
  /** @type {{ source: AudioBufferSourceNode, level: GainNode } | undefined} */
  #playing;

  /**
   * @param {string} id
   * @param {string} busName
   * @param {number} volume
   * @param {number} pan
   */
  play(id, busName, volume, pan) {
    this.stop();
    const clip = clips.get(id);
    clips.delete(id);
    if (clip && !clip.loop) clips.set(id, clip);
    // Otherwise all that happened before the first click would sound at once.
    if (!clip || (!clip.loop && context.state !== "running")) return;
    const source = new AudioBufferSourceNode(context, clip);
    const level = new GainNode(context, { gain: volume });
    // A panner shares a sound between the sides, and the game's volume is that of the near one.
    const near = new GainNode(context, { gain: 1 / Math.cos(((1 - Math.abs(pan)) * Math.PI) / 4) });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(level).connect(near).connect(panner).connect(bus(busName));
    source.addEventListener("ended", () => panner.disconnect());
    source.start();
    this.#playing = { source, level };
  }

  /** @param {number} volume */
  setVolume(volume) {
    if (this.#playing) ease(this.#playing.level.gain, volume);
  }

  stop() {
    this.setVolume(0);
    this.#playing?.source.stop(context.currentTime + FADED);
    this.#playing = undefined;
  }
}

export const covenSound = {
  /** @param {string} busName */
  newQueue: (busName) => new Queue(busName),

  newVoice: () => new Voice(),

  /** @param {string} id */
  hasClip: (id) => clips.has(id),

  /**
   * @param {string} id
   * @param {string} base64 Mono, as 16-bit integers.
   * @param {number} rate
   * @param {boolean} loop
   */
  keepClip(id, base64, rate, loop) {
    const samples = new Int16Array(decode(base64));
    const buffer = context.createBuffer(1, samples.length, rate);
    const channel = buffer.getChannelData(0);
    for (let frame = 0; frame < channel.length; frame++) {
      channel[frame] = (samples[frame] ?? 0) / 2 ** 15;
    }
    clips.set(id, { buffer, loop });
    const [oldest] = clips.keys();
    if (oldest && clips.size > MOST_CLIPS) clips.delete(oldest);
  },

  /**
   * @param {string} name
   * @param {string} send The bus that it feeds. With none, it feeds the loudspeakers.
   * @param {number} volume
   */
  setBus(name, send, volume) {
    const level = buses.get(name) ?? new GainNode(context, { gain: volume });
    if (!buses.has(name)) level.connect(bus(send));
    buses.set(name, level);
    ease(level.gain, volume);
  },
};

window.covenSound = covenSound;

// A browser lets sound start only from a gesture.
for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  window.addEventListener(gesture, () => context.resume(), { capture: true });
}
// A hidden page gets no frames, so its queue waits rather than running dry.
document.addEventListener("visibilitychange", () =>
  document.hidden ? context.suspend() : context.resume(),
);
