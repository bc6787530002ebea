import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Game, type State, test } from "./game.ts";
import { setting } from "./setting.ts";
import { storedSizes } from "./stored.ts";

/** What the viewer and the list of past nights add to the door's state. */
interface Watching extends State {
  focus: string;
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

async function press(game: Game, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await game.page.keyboard.press(key);
    await game.call("frames", 2);
  }
}

test("a night is exported, replays on the desktop, and opens again", async ({
  page,
  game,
}, info) => {
  await game.open("seed=7&bot=skilled");
  const storedSize = async () => {
    const files = Object.entries(await storedSizes(page));
    return files.find(([name]) => /^\d+\.coven$/.test(name))?.[1] ?? 0;
  };
  // It is stored once as she leaves her decks, and again on pausing.
  await expect.poll(storedSize).toBeGreaterThan(0);
  await game.call("hold", true);
  const firstSize = await storedSize();
  await game.call("advance", 900);
  const { fingerprint } = await game.state();
  await press(game, "Escape");
  await expect.poll(storedSize).toBeGreaterThan(firstSize);

  await game.open("screen=recordings");
  const downloading = page.waitForEvent("download");
  await press(game, "ArrowRight", "Enter");
  const file = info.outputPath((await downloading).suggestedFilename());
  await (await downloading).saveAs(file);
  expect(coven("replay", file).fingerprint).toBe(fingerprint);

  const focusAfterTab = async () => {
    await press(game, "Tab");
    return ((await game.state()) as Watching).focus;
  };
  await expect.poll(focusAfterTab).toBe("Open");
  const choosing = page.waitForEvent("filechooser");
  await press(game, "Enter");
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
  await press(game, "Space", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  const { steps, fingerprint } = await game.state();
  expect(steps).toBeGreaterThanOrEqual(600);
  expect(fingerprint).toBe(coven(...bot, String(steps)).fingerprint);

  await game.open("screen=viewer&replay=notes.coven");
  const refused = await until(game, "it is refused", ({ problem }) => Boolean(problem));
  expect(refused.problem).toContain("it is damaged");
});
