// What page.js uses of Godot's loader, and what it offers the game.

interface EngineConfig {
  serviceWorker: string;
}

declare class Engine {
  static isWebGLAvailable(majorVersion: number): boolean;
  constructor(config: EngineConfig);
  startGame(options: { onProgress(loaded: number, total: number): void }): Promise<void>;
}

interface Window {
  covenPage: { setBetweenNights(between: boolean): void };
}
