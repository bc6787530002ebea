// What page.js uses of Godot's loader, and what it offers the game.

interface EngineConfig {
  serviceWorker: string;
  persistentPaths: string[];
}

declare class Engine {
  static isWebGLAvailable(majorVersion: number): boolean;
  constructor(config: EngineConfig);
  startGame(): Promise<void>;
}

type HarnessMethod = (...values: unknown[]) => Promise<unknown>;

/** A function of the game's cannot return a value, so it answers its caller instead. */
type HarnessCall = (method: string, json: string, caller: { answer(json: string): void }) => void;

interface Navigator {
  /** Safari's. */
  audioSession?: { type: string };
}

interface Window {
  /** In shell.html. If more is expected and this is not called again soon, the page says so. */
  expectMore(isExpected: boolean): void;
  /** Called by the scripts of godot/app/sound. */
  covenSound: typeof import("./sound.js").covenSound;
  /** Called by pad_layout.gd and rumble.gd. */
  covenHands: typeof import("./hands.js").covenHands;
  /** Called by downloads.gd. */
  covenPacks: typeof import("./packs.js").covenPacks;
  /** Called by the extension's storage and by handover.gd; there once this page is the writer. */
  covenFiles?: typeof import("./files.js").covenFiles;
  /** Called by web_page.gd, files.gd, nights.gd, covens.gd and join_screen.gd. */
  covenPage: {
    setBetweenNights(between: boolean): void;
    /** Takes what the address asks of a night out of it. */
    forgetNight(): void;
    /** Puts a room's switches in the address, in place of any other room's. */
    setRoom(query: string): void;
    /** Fetches the site's newest build, and loads it. */
    update(): Promise<void>;
    /** Answers with at most `limit` bytes of the file chosen, or null for none. */
    pickFile(extension: string, limit: number, answer: (bytes: ArrayBuffer | null) => void): void;
    openHarness(methodsJson: string, callHarness: HarnessCall): void;
  };
  /** The harness's methods; there only with the `dev` switch. */
  coven?: Record<string, HarnessMethod>;
}
