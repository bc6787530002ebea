// Playwright drives only its own builds of Firefox and WebKit, so here it only runs the tests.
// Selenium drives the browsers that the system ships.

import { defineConfig } from "@playwright/test";
import type { Options } from "./fixtures.ts";

// The software renderer takes its time; these limits are there to end a hang.
const MINUTE = 60_000;

const firefox = {
  browserName: "firefox",
  "moz:firefoxOptions": {
    prefs: {
      // Firefox refuses a software renderer unless it is told to.
      "webgl.force-enabled": true,
      // Nothing that it looks up of its own accord leaves this machine.
      "network.dns.forceResolve": "127.0.0.1",
      "network.proxy.type": 0,
    },
  },
};

const webkit = { browserName: "MiniBrowser" };

export default defineConfig<Options>({
  // Not `.spec.ts`, which the Chromium suite would take for its own.
  testMatch: "*.webdriver.ts",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  timeout: 20 * MINUTE,
  expect: { timeout: 5 * MINUTE },
  projects: Object.entries({ firefox, webkit }).map(([name, capabilities]) => ({
    name,
    use: { capabilities },
    outputDir: `../../../out/tests/${name}`,
  })),
});
