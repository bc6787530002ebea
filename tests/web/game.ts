import { test as base, expect, type Page } from "@playwright/test";
import { Host } from "./host.ts";
import { setting } from "./setting.ts";

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

/** What the tests read of the harness's `state`. */
export interface State {
  seed: string;
  steps: number;
  wave: number;
  over: boolean;
  fingerprint: string;
  focus: string;
  letters: number;
  nights: number;
  paused: boolean;
  /** Whether the photo mode is open. */
  photo: boolean;
  screen: string;
  /** Whether all that has been saved is durable. */
  saved: boolean;
  /** Whether a question is showing, and will take an answer. */
  asking: boolean;
  notices: string[];
  /** How many packs have yet to be downloaded. */
  packs_left: number;
  witch: { place: Point; risen: number; can_act: boolean };
  /** The whole roster. Those that are `own` are this machine's. */
  witches: {
    number: number;
    name: string;
    place: Point;
    presence: "here" | "away" | "gone";
    hits: number;
    own: boolean;
  }[];
  /** The number of the witch in each pane. */
  panes: number[];
  /** How many of each side the first pane has drawn. */
  census: { hostile: number; hers: number; harmless: number; dancers: number };
  pings: { witch: number; place: Point }[];
  /** The link that the invitation card has shown, if any. */
  link: string;
  leads: boolean;
  /** The touch controls that are showing, in the canvas's pixels. */
  touch: Record<string, Box>;
}

/** The game in a page, driven through `window.coven`. */
export class Game {
  constructor(
    readonly page: Page,
    readonly host: Host,
  ) {}

  /**
   * Loads the page in a night, unless the switches name a screen. Any screen's first frames are
   * drawn, except those of the two that look.spec.ts draws.
   */
  async open(switches: string): Promise<void> {
    const screen = new URLSearchParams(switches).get("screen") ?? "night";
    await this.#load(["night", "bedroom"].includes(screen) ? `undrawn&${switches}` : switches);
  }

  /** The same, drawn from the start and from then on. */
  async watch(switches: string): Promise<void> {
    await this.#load(switches);
    await this.call("draw", true);
  }

  async #load(switches: string): Promise<void> {
    await this.page.goto(`${this.host.address}?dev&screen=night&${switches}`);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(() => window.coven);
    await this.call("until_ready");
    // Drawing in software takes most of a test's time, so those that look turn it back on.
    await this.call("draw", false);
  }

  call(method: string, ...values: unknown[]): Promise<unknown> {
    return this.page.evaluate(
      ({ method, values }) => {
        const call = window.coven?.[method];
        if (!call) throw new Error(`the harness has no method ${method}`);
        return call(...values);
      },
      { method, values },
    );
  }

  async state(): Promise<State> {
    return (await this.call("state")) as State;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.call("frames", 2);
    }
  }

  /** Presses the control of that name, by the keys. */
  async choose(control: string): Promise<void> {
    await this.focus(control);
    await this.press("Enter");
  }

  /** Waits for a question, and answers it. */
  async answer(choice: "Yes" | "No"): Promise<void> {
    await this.until("she is asked", ({ asking }) => asking);
    await this.choose(choice);
  }

  reach(wanted: string): Promise<State> {
    return this.until(`the screen is ${wanted}`, ({ screen }) => screen === wanted);
  }

  async untilAllPacksHaveCome(): Promise<void> {
    await expect.poll(() => this.state()).toHaveProperty("packs_left", 0);
  }

  /** Flies her off her decks, which begins the party, and holds the night there. */
  async leaveDecks(): Promise<State> {
    const { steps } = await this.state();
    await this.page.keyboard.down("KeyD");
    await this.until("she has flown", (state) => state.steps > steps + 60);
    await this.page.keyboard.up("KeyD");
    await this.call("frames", 2);
    await this.call("hold", true);
    return this.state();
  }

  /** Pauses, which saves the night whole, and waits until that is durable. */
  async pauseAndSave(): Promise<State> {
    await this.press("Escape");
    return this.until("it is saved", ({ paused, saved }) => paused && saved);
  }

  /** Presses Tab until the control of that name has the focus. */
  async focus(name: string): Promise<void> {
    const next = async () => {
      if ((await this.state()).focus !== name) await this.page.keyboard.press("Tab");
      await this.call("frames", 2);
      return (await this.state()).focus;
    };
    await expect.poll(next, { intervals: [0] }).toBe(name);
  }

  /** Plays frames until `holds` is true of the state, and returns that state. */
  async until(what: string, holds: (state: State) => boolean): Promise<State> {
    const mostFrames = 600;
    for (let frame = 0; frame < mostFrames; frame++) {
      const state = await this.state();
      if (holds(state)) return state;
      await this.call("frames", 1);
      // Some things, such as a write to a busy disk, come with time and not with frames.
      if (frame >= mostFrames / 2) await this.page.waitForTimeout(200);
    }
    throw new Error(`${mostFrames} frames were not enough for this: ${what}`);
  }
}

/** Marks a test that holds the game to the wall's clock, and so is run alone. */
export const LIVE = { tag: "@live" };

/** What Emscripten prints, as errors, for every ten seconds that loading takes. */
export const SLOW_LOAD = /^(still waiting on run dependencies:|dependency: \w+|\(end of list\))$/;

interface Fixtures {
  host: Host;
  game: Game;
}

/** A test with a host of its own. If it takes `game`, any error in the console fails it. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await Host.serve(setting("COVEN_SITE"));
    await use(host);
    host.stop();
  },

  game: async ({ page, host }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => {
      const text = message.text();
      if (message.type() === "error" && !SLOW_LOAD.test(text)) errors.push(text);
    });
    await use(new Game(page, host));
    expect(errors, "errors in the console").toEqual([]);
  },
});
