import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { State } from "./game.ts";
import { setting } from "./setting.ts";

/** As in godot/harness/pipe_bridge.gd. */
const ANSWER = "answer ";

/** The Linux export, with no window, driven through its harness. */
export class Desktop {
  readonly errors: string[] = [];
  readonly #data = mkdtempSync(join(tmpdir(), "coven-desktop-"));
  readonly #waiting: ((answer: unknown) => void)[] = [];
  readonly #process: ChildProcessWithoutNullStreams;

  constructor(switches: string[]) {
    const words = ["--headless", "--max-fps", "60", "--", "--dev", "--pipe", ...switches];
    const env = { ...process.env, XDG_DATA_HOME: this.#data };
    this.#process = spawn(setting("COVEN_DESKTOP"), words, { env });
    this.#process.stdout.resume();
    createInterface(this.#process.stderr).on("line", (line) => {
      if (line.startsWith(ANSWER)) this.#waiting.shift()?.(JSON.parse(line.slice(ANSWER.length)));
      else if (line.includes("ERROR")) this.errors.push(line);
    });
  }

  /** One call at a time. */
  call(method: string, ...values: unknown[]): Promise<unknown> {
    this.#process.stdin.write(`${JSON.stringify([method, ...values])}\n`);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  async state(): Promise<State> {
    return (await this.call("state")) as State;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.call("key", key, true);
      await this.call("key", key, false);
    }
  }

  async quit(): Promise<void> {
    if (this.#process.exitCode === null) {
      this.#process.stdin.end();
      await once(this.#process, "exit");
    }
    rmSync(this.#data, { recursive: true, force: true });
  }
}
