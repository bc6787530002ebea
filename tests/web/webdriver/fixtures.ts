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
  driver: WebDriver;
  tab: Tab;
}

/** A test with a host and a browser of its own. Any error in the console fails it. */
export const test = base.extend<Options & Fixtures>({
  capabilities: [{}, { option: true }],

  driver: async ({ capabilities }, use, { timeout }) => {
    // Started here, since Selenium left to itself would download a driver and a browser.
    const service = new DriverService.Builder(setting("WEBDRIVER")).setLoopback(true).build();
    try {
      const driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(await service.start())
        .withCapabilities({ ...capabilities, timeouts: { script: timeout, pageLoad: timeout } })
        .build();
      await driver.manage().window().setRect({ width: 800, height: 540 });
      await use(driver);
      await driver.quit();
    } finally {
      await service.kill();
    }
  },

  tab: async ({ driver, host }, use) => {
    watchForErrors(host);
    await use(new Tab(driver, host));
    expect(await errorsIn(driver), "errors in the console").toEqual([]);
  },
});
