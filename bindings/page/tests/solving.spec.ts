import {
  box,
  button,
  expect,
  netStickers,
  open,
  reaches,
  SCRAMBLE,
  shownMoves,
  SUPERFLIP,
  test,
} from "./fixtures.ts";
import { apply, hasCross, hasEoOnFb, invert, isSolved, split } from "./model.ts";

test("a typed scramble is solved and proven, and a random one is solved", async ({ page }) => {
  await open(page);
  await box(page).fill("R U F");
  await reaches(page, "done");
  expect(await shownMoves(page)).toBe("F' U' R'");
  await expect(page.locator("#headline")).toHaveText("3 moves");
  await expect(page.locator("#badge")).toContainText("Proven shortest");
  await expect(page.getByRole("status")).toHaveText("3 moves. No solution is shorter than 3.");

  await button(page, "Random scramble").click();
  await reaches(page, "asking");
  const scramble = await box(page).inputValue();
  expect(split(scramble).length).toBeGreaterThan(12);
  expect(await netStickers(page)).toBe(apply(scramble));
  expect(isSolved(apply(`${scramble} ${await shownMoves(page)}`))).toBe(true);
  await expect(page.locator("#badge")).toHaveText("Not proven shortest");
});

test("a table is made once agreed to, proves, stops, outlasts a reload, and is cleared", async ({
  page,
}) => {
  // `nissy solve -s nxopt11` finds 14 moves, and two-phase is far from proving that.
  const scramble = "R U F' D2 L B' U2 R' F D L2 B U' R2";
  const [activity, kept] = [page.locator("#activity"), page.locator("#kept")];
  await open(page, { cube: scramble });
  await reaches(page, "asking");
  expect(isSolved(apply(`${scramble} ${await shownMoves(page)}`))).toBe(true);
  await expect(page.locator("#offers button")).toContainText(["37 MB", "250 MB"]);
  await expect(kept).not.toContainText("h48");

  await button(page, /Make 37 MB/).click();
  await reaches(page, "done");
  await expect(page.locator("#headline")).toHaveText("14 moves");
  await expect(page.locator("#badge")).toContainText("Proven shortest");
  expect(isSolved(apply(`${scramble} ${await shownMoves(page)}`))).toBe(true);
  await expect(kept).toContainText("h48h0 37 MB");

  await page.addInitScript(() => {
    new MutationObserver(() => {
      const text = document.querySelector("#activity")?.textContent ?? "";
      if (/kept table h48h0|Making/.test(text)) sessionStorage.setItem(text, "");
    }).observe(document, { subtree: true, childList: true });
  });
  await page.reload();
  await reaches(page, "done");
  await expect(page.locator("#badge")).toContainText("Proven shortest");
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual([
    "Loading the kept table h48h0…",
  ]);

  await test.step("the bound rises, and Stop ends the worker but keeps the answer", async () => {
    await box(page).fill(SUPERFLIP);
    await expect(activity).toContainText(
      /No solution is shorter than (1[4-9])\. Searching length \1/,
    );
    await expect(page.getByRole("progressbar")).toHaveAttribute("value");
    await expect(page.locator("#ladder .ruled-out")).toContainText(["12", "13"]);
    const workers = page.workers().length;
    await button(page, "Stop").click();
    await expect(activity).toContainText(/stopped\. No solution is shorter than 1[4-9]/);
    await expect.poll(() => page.workers().length).toBe(workers - 1);
    await expect(page.locator("#badge")).toHaveText("Not proven shortest");
    expect(isSolved(apply(`${SUPERFLIP} ${await shownMoves(page)}`))).toBe(true);
  });

  await test.step("a search that is left behind shows nothing more", async () => {
    await button(page, "Start again").click();
    await reaches(page, "searching");
    const atOnce = await box(page).evaluate((element: HTMLTextAreaElement) => {
      element.value = "R2 F";
      element.dispatchEvent(new Event("input"));
      return document.querySelectorAll("#moves button, #ladder span").length;
    });
    expect(atOnce).toBe(0);
    await reaches(page, "done");
    expect(await shownMoves(page)).toBe("F' R2");
    await expect(activity).toHaveText("No solution is shorter than 2.");
  });

  await page.getByText("Tables kept in this browser").click();
  await button(page, "Clear kept tables").click();
  await expect(page.locator("#kept-size")).toHaveText("none");
  await box(page).fill(scramble);
  await reaches(page, "asking");
});

test("a table that only lists more solutions is not said to prove one", async ({ page }) => {
  await open(page, { cube: "R U F", count: "3" });
  await reaches(page, "asking");
  await expect(page.locator("#badge")).toContainText("Proven shortest");
  await expect(page.locator("#activity")).toContainText("To list more solutions, the solver needs");
});

test("consent to a goal's large tables does not cover the next question", async ({ page }) => {
  await open(page, { cube: SUPERFLIP, goal: "solved" });
  await button(page, /Make 256 MB/).click();
  await expect(button(page, /Make 256 MB/)).toBeHidden();
  await page.getByLabel("Metric").selectOption("Quarter turns");
  await expect(button(page, /Make 256 MB/)).toBeVisible();
});

test("Stop works while a table is being made", async ({ page }) => {
  await open(page, { cube: SCRAMBLE, solver: "h48h3" });
  await button(page, /Make 250 MB/).click();
  await expect(page.locator("#activity")).toHaveText("Making the table h48h3 (250 MB)…");
  await button(page, "Stop").click();
  await button(page, "Start again").click();
  await reaches(page, "asking");
  await expect(page.locator("#kept")).not.toContainText("h48");
});

test("it solves in a browser that keeps nothing", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await open(page, { cube: "R U" });
  await reaches(page, "done");
  expect(await shownMoves(page)).toBe("U' R'");
  await expect(page.locator("#activity")).toContainText("could not be kept");
});

test("solvers and metrics are chosen in the form", async ({ page }) => {
  await open(page, { cube: "R2 L' U" });
  await page.getByLabel("Metric").selectOption("Quarter turns");
  await expect(page.locator("#headline")).toHaveText("4 quarter turns");
  await page.getByLabel("Metric").selectOption("stm");
  await box(page).fill("M2 U M2 U2 M2 U M2");
  await reaches(page, "done");
  await expect(page.locator("#headline")).toHaveText("7 slice turns");
  expect(isSolved(apply(`M2 U M2 U2 M2 U M2 ${await shownMoves(page)}`))).toBe(true);

  await page.getByLabel("Solver").selectOption("twophase-tiny");
  await reaches(page, "failed");
  await expect(page.locator("#activity")).toContainText("does not support that metric");
  expect(await shownMoves(page)).toBe("");
});

test("a goal is reached, on any colour, or said to be out of reach", async ({ page }) => {
  const scramble = "R U F' D2 L B' U2 R' F D L2 B U' R2";
  await open(page, { cube: scramble });
  await page.getByLabel("A goal").check();
  await page.getByLabel("Colour neutral").check();
  await page.getByRole("combobox", { name: "Solutions" }).selectOption("3");
  await reaches(page, "done");
  await expect(page.locator("#headline")).toHaveText("4 moves");
  const seen = new Set<string>();
  for (const radio of await page
    .getByRole("radiogroup", { name: "Solution to play" })
    .getByRole("radio")
    .all()) {
    await radio.check();
    const moves = await shownMoves(page);
    expect(hasCross(apply(`${scramble} ${moves}`))).toBe(true);
    seen.add(moves);
  }
  expect(seen.size).toBe(3);

  await page.getByLabel("Colour neutral").uncheck();
  await page.getByLabel("Moves allowed").fill("U");
  await expect(page.locator("#activity")).toContainText("out of reach");
});

test("a step is found with NISS, and the next goes on from it", async ({ page }) => {
  await open(page, { cube: SCRAMBLE, step: "drud-eofb" });
  await expect(page.locator("#activity")).toContainText("needs EO on F/B");
  await page.getByRole("combobox", { name: "Step" }).selectOption("eofb");
  await page.getByRole("combobox", { name: "NISS" }).selectOption("mixed");
  await reaches(page, "done");
  const [normal = "", inverse = ""] = (await shownMoves(page)).split("NISS");
  expect(split(normal).length * split(inverse).length).toBeGreaterThan(0);
  const after = apply(`${invert(inverse)} ${SCRAMBLE} ${normal}`);
  expect([hasEoOnFb(apply(SCRAMBLE)), hasEoOnFb(after)]).toEqual([false, true]);

  await button(page, "Go on from this solution").click();
  await expect(box(page)).toHaveValue(`${SCRAMBLE}\n${normal}(${inverse.trim()})`);
  expect(await netStickers(page)).toBe(after);
  await page.getByRole("combobox", { name: "Step" }).selectOption("drud-eofb");
  await expect(page.locator("#write-up")).toContainText("drud-eofb");
});

test("a chain is written up step by step, and claims no proof", async ({ page }) => {
  await open(page, { cube: SCRAMBLE, step: "eo,dr-eo,htr,htrfin" });
  await reaches(page, "done");
  await expect(page.locator("#write-up small")).toContainText(["eo", "dr", "htr", "htrfin"]);
  expect(isSolved(apply(`${SCRAMBLE} ${await shownMoves(page)}`))).toBe(true);
  await expect(page.locator("#badge")).toHaveText("Not proven shortest");
});

test("a better solution does not replace one that is being followed", async ({ page }) => {
  await open(page, { metric: "stm" });
  await page.locator("#moves").evaluate((moves) => {
    const observer = new MutationObserver(() => {
      if (moves.children.length === 0) return;
      observer.disconnect();
      moves.querySelector("button")?.click();
    });
    observer.observe(moves, { childList: true });
  });
  await box(page).fill("M E");
  await reaches(page, "done");
  await expect(page.locator("#headline")).toHaveText("4 slice turns");
  await expect(page.locator("#badge")).toHaveText("There is a shorter one");
  await page.getByRole("radio", { name: "(2)" }).check();
  await expect(page.locator("#badge")).toContainText("Proven shortest");
  expect(isSolved(apply(`M E ${await shownMoves(page)}`))).toBe(true);
});
