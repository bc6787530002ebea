import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { test as base } from "../game.ts";
import { setting } from "../setting.ts";
import { errorsIn, watchForErrors } from "./errors.ts";
import { Tab } from "./tab.ts";

export interface Options {
  /** What the driver is asked for. */
  capabilities: object;
}

interface Fixtures {
  /** The address of the driver's program. */
  server: string;
  driver: WebDriver;
  tab: Tab;
}

/** A test with a host and a browser of its own. Any error in the console fails it. */
export const test = base.extend<Options & Fixtures>({
  capabilities: [{}, { option: true }],

  // Started here, since Selenium left to itself would download a driver and a browser.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  server: async ({}, use, { timeout }) => {
    const service = new DriverService.Builder(setting("WEBDRIVER")).setLoopback(true).build();
    await use(await service.start(timeout));
    await service.kill();
  },

  driver: async ({ server, capabilities }, use, { timeout }) => {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(server)
      .withCapabilities({ ...capabilities, timeouts: { script: timeout, pageLoad: timeout } })
      .build();
    await use(driver);
    await driver.quit();
  },

  tab: async ({ driver, host }, use) => {
    await driver.manage().window().setRect({ width: 800, height: 540 });
    watchForErrors(host);
    await use(new Tab(driver, host));
    expect(await errorsIn(driver), "errors in the console").toEqual([]);
  },
});
