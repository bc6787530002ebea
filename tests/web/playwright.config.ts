import { defineConfig } from "@playwright/test";
import { setting } from "./setting.ts";

// The software renderer takes its time; these limits are there to end a hang.
const MINUTE = 60_000;

export default defineConfig({
  reporter: [["list"], ["./failures.ts", { file: process.env.COVEN_FAILURES }]],
  forbidOnly: true,
  workers: 2,
  projects: [
    { name: "stepped", grepInvert: /@live/, outputDir: "../../out/tests/web/stepped" },
    // These hold the game to the wall's clock, which is fair only on a machine that is otherwise idle.
    { name: "live", grep: /@live/, workers: 1, outputDir: "../../out/tests/web/live" },
    { name: "survey", testMatch: "*.survey.ts", outputDir: "../../out/tests/web/survey" },
  ],
  fullyParallel: true,
  timeout: 10 * MINUTE,
  expect: { timeout: 2 * MINUTE },
  use: {
    viewport: { width: 640, height: 360 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: setting("CHROMIUM"),
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-gpu-compositing",
        "--autoplay-policy=document-user-activation-required",
        "--disable-background-networking",
        "--disable-quic",
        // A name for the test's own host that, unlike its number, the browser does not trust.
        "--host-resolver-rules=MAP coven.test 127.0.0.1",
        "--no-proxy-server",
      ],
    },
  },
});
