import { expect } from "@playwright/test";
import type { WebDriver } from "selenium-webdriver";
import type { State } from "../game.ts";
import type { Host } from "../host.ts";

/** The game in a browser that WebDriver drives, through `window.coven` and real keys. */
export class Tab {
  constructor(
    private readonly driver: WebDriver,
    private readonly host: Host,
  ) {}

  /** Loads the page in a night. Drawing in software is slow, so nothing is drawn unasked. */
  async open(switches: string): Promise<void> {
    await this.driver.get(`${this.host.address}?dev&screen=night&undrawn&${switches}`);
    await this.#ready();
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
    await this.#ready();
  }

  async #ready(): Promise<void> {
    // A page that cannot start says why, which makes for a better failure than a timeout.
    const status = () =>
      window.coven ? "started" : document.querySelector("#status")?.textContent;
    await expect.poll(() => this.driver.executeScript(status)).toBe("started");
    await this.call("until_ready");
    await this.call("draw", false);
  }

  call(method: string, ...values: unknown[]): Promise<unknown> {
    const inPage = (method: string, values: unknown[]) => {
      const call = window.coven?.[method];
      if (!call) throw new Error(`the harness has no method ${method}`);
      return call(...values);
    };
    return this.driver.executeScript(inPage, method, values);
  }

  async state(): Promise<State> {
    return (await this.call("state")) as State;
  }

  /** Waits until `holds` is true of the state, and returns the state. */
  async until(what: string, holds: (state: State) => boolean): Promise<State> {
    await expect.poll(async () => holds(await this.state()), what).toBe(true);
    return this.state();
  }

  async press(key: string): Promise<void> {
    await this.hold(key, () => this.call("frames", 2));
  }

  /** Keeps a key down for as long as `meanwhile` takes. */
  async hold(key: string, meanwhile: () => Promise<unknown>): Promise<void> {
    await this.driver.actions().keyDown(key).perform();
    await meanwhile();
    await this.driver.actions().keyUp(key).perform();
    await this.call("frames", 2);
  }

  /** Draws the game, and returns what the browser shows as a PNG. */
  async screenshot(): Promise<Buffer> {
    await this.call("draw", true);
    await this.call("frames", 3);
    return Buffer.from(await this.driver.takeScreenshot(), "base64");
  }
}
