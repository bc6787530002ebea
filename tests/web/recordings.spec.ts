import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Game, type State, test } from "./game.ts";
import { setting } from "./setting.ts";

/** What the viewer and the list of past nights add to the harness's state. */
interface Watching extends State {
  loading: boolean;
  fault: string;
  problem: string;
}

function coven(...words: string[]): State {
  return JSON.parse(execFileSync(setting("COVEN"), [...words, "--json"], { encoding: "utf8" }));
}

function until(game: Game, what: string, holds: (state: Watching) => boolean): Promise<Watching> {
  return game.until(what, (state) => holds(state as Watching)) as Promise<Watching>;
}

test("a night is exported, replays on the desktop, and opens again", async ({
  page,
  game,
}, info) => {
  await game.open("seed=7");
  await game.leaveDecks();
  await game.call("advance", 900);
  const { fingerprint } = await game.pauseAndSave();

  await game.open("screen=recordings");
  const downloading = page.waitForEvent("download");
  await game.press("ArrowRight", "Enter");
  const file = info.outputPath((await downloading).suggestedFilename());
  await (await downloading).saveAs(file);
  expect(coven("replay", file).fingerprint).toBe(fingerprint);

  const choosing = page.waitForEvent("filechooser");
  await game.choose("Open");
  await (await choosing).setFiles(file);
  const loaded = await until(game, "it has loaded", ({ loading }) => loading === false);
  expect(loaded).toMatchObject({ seed: "7", fault: "" });
});

test("a link shows a desktop's recording from the same site", async ({ game, host }, info) => {
  const file = info.outputPath("night.coven");
  const bot = ["run", "--seed", "7", "--bot", "skilled", "--steps"];
  coven(...bot, "1500", "--record", file);
  host.files.set("nights/best.coven", readFileSync(file));
  host.files.set("notes.coven", Buffer.from("buy more glow sticks"));

  await game.open("screen=viewer&replay=nights/best.coven");
  await until(game, "it has loaded", ({ loading }) => loading === false);
  await game.press("Space", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  const { steps, fingerprint } = await game.state();
  expect(steps).toBeGreaterThanOrEqual(600);
  expect(fingerprint).toBe(coven(...bot, String(steps)).fingerprint);

  await game.open("screen=viewer&replay=notes.coven");
  const refused = await until(game, "it is refused", ({ problem }) => Boolean(problem));
  expect(refused.problem).toContain("it is damaged");
});

test("a recording whose download hangs is given up on, with the way to try again", async ({
  page,
  game,
}) => {
  await page.route("**/slow.coven", () => {});
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await game.open("screen=viewer&replay=slow.coven");
  await expect
    .poll(async () => ((await game.state()) as Watching).problem)
    .toContain("reload the page to try again");
});
