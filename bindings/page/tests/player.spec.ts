import type { Page } from "@playwright/test";
import {
  button,
  expect,
  locateStickers,
  open,
  pictureStickers,
  reaches,
  SCRAMBLE,
  shownMoves,
  test,
} from "./fixtures.ts";
import { apply, invert, MOVES, split } from "./model.ts";

/** Opens the page with a clock that the test drives, and returns what reads its pictures. */
async function watch(page: Page) {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.clock.install({ time: 0 });
  await open(page);
  await page.clock.pauseAt(3_600_000);
  const points = await locateStickers(page);
  return () => pictureStickers(page, points);
}

async function solve(page: Page, state: Record<string, string>) {
  await open(page, state);
  await expect(page.locator("#cube")).toHaveValue(state.cube ?? "");
  await reaches(page, "done");
  return shownMoves(page);
}

/** Steps to the next move, and gives the picture as the turn starts, as it nears its end, and after. */
async function turn(page: Page, look: () => Promise<string>) {
  const drawing = () => page.locator("#front").innerHTML();
  await page.getByLabel("Speed").selectOption("Fast");
  await button(page, "Next move").dispatchEvent("click");
  const start = await look();
  // The turn takes 198 ms at this speed, and frames are 16 ms apart.
  await page.clock.runFor(192);
  const [late, lateDrawing] = [await look(), await drawing()];
  await page.clock.runFor(90);
  expect(await drawing(), "it was still turning").not.toBe(lateDrawing);
  return [start, late, await look()];
}

test("every kind of move is seen to carry the stickers to where they end", async ({ page }) => {
  const look = await watch(page);
  const seen = new Set<string>();
  // A rotation is only ever the start of a colour-neutral solution.
  const neutral = ["x", "z", "x2", "x'", "z'", "y"].map((held) => ({
    cube: `F R2 U L' B D R F' ${held}`,
    goal: "xcross",
    neutral: "yes",
  }));
  const layers = MOVES.filter((move) => /^[A-Z]w?$/.test(move));
  const groups = [0, 3, 6, 9, 12].map((at) => layers.slice(at, at + 3));
  const restricted = groups.map(([a = "", b = "", c = ""]) => ({
    cube: `${a} ${b}' ${c}`,
    goal: "solved",
    moves: `${a} ${b} ${c}`,
    metric: "stm",
  }));
  const halves = { cube: "U2 M2", goal: "solved", moves: "U M" };
  for (const state of [halves, ...restricted, ...neutral]) {
    const moves = split(await solve(page, state));
    let stickers = apply(state.cube);
    expect(await look()).toBe(stickers);
    for (const move of "neutral" in state ? moves.filter((it) => /[xyz]/.test(it)) : moves) {
      const after = apply(move, stickers);
      expect(await turn(page, look), move).toEqual([stickers, after, after]);
      stickers = after;
      // A half turn ends alike in either direction, so it does not count.
      if (!move.endsWith("2")) seen.add(move.replace("'", ""));
    }
  }
  expect([...seen].sort()).toEqual([...layers, "x", "y", "z"].sort());
});

test("NISS is played as the normal moves, a switch to the inverse, and the rest", async ({
  page,
}) => {
  const look = await watch(page);
  const [normal = "", inverse = ""] = (
    await solve(page, { cube: SCRAMBLE, step: "eofb", niss: "mixed" })
  ).split("NISS");
  await button(page, "NISS: switch to the inverse cube").click();
  await page.clock.runFor(700);
  await expect(page.getByText("Inverse cube", { exact: true })).toBeVisible();
  let stickers = apply(invert(`${SCRAMBLE} ${normal}`));
  expect(await look()).toBe(stickers);
  for (const move of split(inverse)) {
    stickers = apply(move, stickers);
    expect((await turn(page, look)).at(-1)).toBe(stickers);
  }
});

test("it plays, pauses, steps back and scrubs", async ({ page }) => {
  const look = await watch(page);
  const shows = async (moves: string) => {
    await page.clock.runFor(1500);
    expect(await look()).toBe(apply(moves));
  };
  await solve(page, { cube: "R U F D" });
  await button(page, "Play").click();
  await page.clock.runFor(850);
  expect([apply("R U F"), apply("R U")]).not.toContain(await look());
  await button(page, "Pause").click();
  await shows("R U");
  await button(page, "Previous move").click();
  await shows("R U F");
  await page.getByRole("slider").fill("3");
  await shows("R");
  await button(page, "Play").click();
  await shows("");
  await button(page, "To the start").click();
  await shows("R U F D");
});

test("with reduced motion nothing is seen to turn", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const look = await watch(page);
  await solve(page, { cube: "R U F" });
  await button(page, "Next move").click();
  expect(await look()).toBe(apply("R U"));
  await button(page, "Play").click();
  const seen = new Set<string>();
  for (let step = 0; step < 14; step++) {
    await page.clock.runFor(100);
    seen.add(await look());
  }
  expect([...seen]).toEqual([apply("R"), apply("")]);
});
