import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Game, test } from "./game.ts";
import { storedSizes } from "./stored.ts";

const RELEASE = join(import.meta.dirname, "../fixtures/releases/9677b1c");

async function openSecondTab(first: Game): Promise<Game> {
  const second = new Game(await first.page.context().newPage(), first.host);
  await second.page.goto(`${first.host.address}?dev&undrawn&resume`);
  await expect(second.page.getByRole("heading", { name: "open elsewhere" })).toBeVisible();
  return second;
}

for (const hasWebLocks of [true, false]) {
  const where = hasWebLocks ? "with Web Locks" : "with no Web Locks, as over plain HTTP";

  test(`two tabs take turns ${where}, and neither's evening is lost`, async ({ context, game }) => {
    if (!hasWebLocks)
      await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
    await game.open("seed=7");
    await game.leaveDecks();
    const second = await openSecondTab(game);
    await game.call("advance", 100);
    const first = await game.state();
    await second.page.getByRole("button", { name: "Take over here" }).click();
    await second.ready();
    expect(await second.state()).toMatchObject({ fingerprint: first.fingerprint, nights: 1 });
    expect(await game.state()).toMatchObject({ screen: "elsewhere" });

    await second.call("advance", 200);
    await second.press("Escape");
    await second.call("hold", true);
    const { fingerprint } = await second.pauseAndSave();
    const written = Object.keys(await storedSizes(second.page));
    expect(written).toContainEqual(expect.stringMatching(/^recordings\//));
    // A tab that has gone holds no lock, and the one left behind reads the files afresh.
    await second.page.close();
    const reloading = game.page.waitForEvent("load");
    await game.page.keyboard.press("Enter");
    await reloading;
    await game.ready();
    await game.choose("Continue");
    expect(await game.reach("night")).toMatchObject({ fingerprint });
    expect(Object.keys(await storedSizes(game.page))).toEqual(expect.arrayContaining(written));
  });
}

test("a tab that slept through a take-over writes nothing when it wakes", async ({ game }) => {
  await game.page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await game.open("seed=7");
  await game.leaveDecks();
  await game.pauseAndSave();
  const second = await openSecondTab(game);
  await second.page.getByRole("button", { name: "Take over here" }).click();
  await second.ready();
  await second.until("it is saved", ({ paused, saved }) => paused && saved);
  const before = await storedSizes(second.page);

  await game.call("advance", 6000);
  await game.reach("elsewhere");
  expect(await storedSizes(second.page)).toEqual(before);
});

test("the first release's files are carried over, and another game's are left", async ({
  page,
  game,
  host,
}) => {
  const names = readdirSync(RELEASE, { recursive: true, encoding: "utf8" });
  const ours = names.filter((name) => name.includes(".coven"));
  for (const name of ours) host.files.set(`old/${name}`, readFileSync(join(RELEASE, name)));
  host.files.set("blank.html", Buffer.from("<!doctype html><link rel=icon href=data:,>"));
  await page.goto(`${host.address}blank.html`);
  // As Emscripten lays its files out for Godot.
  const countInGodots = (adding: string[]) =>
    page.evaluate(async (names) => {
      const read = async (name: string) => (await fetch(`old/${name}`)).arrayBuffer();
      const contents = await Promise.all(names.map(read));
      const opening = indexedDB.open("/userfs", 21);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("FILE_DATA");
        store.createIndex("timestamp", "timestamp");
        const entry = (bytes = new ArrayBuffer(1)) => ({
          timestamp: new Date(1000),
          mode: 0o100666,
          contents: new Uint8Array(bytes),
        });
        store.put({ mode: 0o40777 }, "/userfs/coven-rush/recordings");
        store.put(entry(), "/userfs/another-game/save.coven");
        for (const [at, name] of names.entries())
          store.put(entry(contents[at]), `/userfs/coven-rush/${name}`);
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const counting = opening.result.transaction("FILE_DATA").objectStore("FILE_DATA").count();
      await new Promise((resolve) => counting.addEventListener("success", resolve));
      opening.result.close();
      return counting.result;
    }, adding);
  const count = await countInGodots(ours);

  const earlier = expect.stringContaining("An earlier version saved this night");
  await game.open("resume");
  const resumed = await game.until("it is saved", ({ saved }) => saved);
  expect(resumed).toMatchObject({ screen: "night", paused: true, notices: [earlier] });
  expect(Math.min(resumed.wave, resumed.nights)).toBeGreaterThan(0);
  expect(Object.keys(await storedSizes(page))).toEqual(expect.arrayContaining(ours));
  expect(await storedSizes(page)).not.toHaveProperty(["save.coven"]);
  expect(await countInGodots([])).toBe(count);

  // A tab of that release was still open, and has played on.
  await page.evaluate(async () => {
    const opening = indexedDB.open("/userfs");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("FILE_DATA", "readwrite");
    const entry = { timestamp: new Date(2000), contents: new Uint8Array(3) };
    writing.objectStore("FILE_DATA").put(entry, "/userfs/coven-rush/night.coven");
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
    opening.result.close();
  });
  for (const notices of [[expect.stringContaining("an older tab"), earlier], [earlier]]) {
    await game.open("resume");
    const { fingerprint } = resumed;
    expect(await game.until("it is saved", ({ saved }) => saved)).toMatchObject({
      fingerprint,
      notices,
    });
    expect(await storedSizes(page)).toHaveProperty(["replaced/2000/night.coven"], 3);
  }
});
