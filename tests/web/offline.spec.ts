import { createHash } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { test } from "./game.ts";
import type { Host } from "./host.ts";

const WORKER = "index.service.worker.js";
const NEW_PACK = Buffer.from("sprites");

test("after one visit it plays offline, at any address, with its records", async ({ game }) => {
  const { page, host } = game;
  await game.open("seed=7");
  await page.keyboard.down("KeyD");
  await game.until("a night is counted", ({ nights }) => nights === 1);
  await page.keyboard.up("KeyD");
  await game.pauseAndSave();
  await untilKeptOffline(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data ?? "")).toMatchObject({ name: "Coven Rush", display: "fullscreen" });

  const large = host.sent.filter((name) => /\.(wasm|pck|sprites)$/.test(name));
  expect(large, "none was downloaded twice").toEqual([...new Set(large)]);

  host.stop();
  await game.open("seed=8");
  await game.answer("Yes");
  expect(await game.reach("night")).toMatchObject({ seed: "8", nights: 1 });
  await game.untilAllPacksHaveCome();
  await game.open("screen=causeway-title");
  expect(await game.state()).toHaveProperty("focus", "Begin");
});

test("a new release is offered only between nights, and then taken", async ({ game }) => {
  const { page, host } = game;
  const offer = page.getByRole("button", { name: "new version" });
  await game.open("seed=7");
  await untilKeptOffline(page);
  await expect(offer).toBeHidden();

  host.sent.length = 0;
  const changed = release(host, "Coven Rush II");
  // While the site is half replaced, nothing of it is taken.
  host.files.set(changed, Buffer.from("the last build's"));
  expect(await lookForUpdate(page)).toBe("redundant");
  await expect(offer).toBeHidden();

  host.files.set(changed, NEW_PACK);
  const newPage = String(host.files.get("index.html"));
  host.files.set("index.html", Buffer.from(newPage.replace(/<meta name="build".*>/, "")));
  expect(await lookForUpdate(page)).toBe("redundant");

  host.files.set("index.html", Buffer.from(newPage));
  expect(await lookForUpdate(page)).toBe("installed");
  expect(new Set(host.sent)).toEqual(new Set([WORKER, "index.html", changed]));
  await expect(offer).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("offer.png") });

  await page.keyboard.down("KeyD");
  await game.until("the night is under way", ({ nights }) => nights === 1);
  await page.keyboard.up("KeyD");
  await expect(offer).toBeHidden();

  await game.call("restart", "7");
  const waiting = await page.context().newPage();
  await waiting.goto(host.address);
  await expect(waiting.getByRole("button", { name: "Take over" })).toBeVisible();
  await offer.click();
  // Both tabs load again, and either may be the first to ask for the files.
  for (const tab of [page, waiting]) {
    await expect(tab.locator("meta[name=release]")).toHaveAttribute("content", "Coven Rush II");
  }
  await waiting.close();
  await game.open("seed=7");
  await expect(offer).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

async function untilKeptOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** What becomes of the new worker. */
function lookForUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((done) => worker?.addEventListener("statechange", done));
    return worker?.state ?? "";
  });
}

/** Puts a build on the host that has another page, and another pack, whose file it gives. */
function release(host: Host, title: string): string {
  const edit = (name: string, old: RegExp, text: string): void => {
    host.files.set(name, Buffer.from(String(host.files.get(name)).replace(old, text)));
  };
  edit("index.html", /<title>/, `<meta name="release" content="${title}"><title>`);
  edit(WORKER, /digest: "\w+"/, 'digest: "next"');
  const [file, digest] = ["packs/new.sprites", createHash("sha256").update(NEW_PACK).digest("hex")];
  edit(WORKER, /files: \{/, `files: {"${file}":"${digest}",`);
  return file;
}
