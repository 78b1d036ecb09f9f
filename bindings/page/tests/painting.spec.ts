import {
  box,
  button,
  cell,
  expect,
  netStickers,
  open,
  reaches,
  shownMoves,
  test,
} from "./fixtures.ts";
import { apply, faces, isSolved, SOLVED } from "./model.ts";

const faulty = (page: Parameters<typeof open>[0]) =>
  page.getByRole("gridcell", { name: "at fault" });

test("a wrong sticker is marked, explained and repaired", async ({ page }) => {
  await open(page, { cube: "R" });
  await page.getByRole("radio", { name: "yellow" }).check();
  await cell(page, "Front face, top middle").click();
  await expect(page.locator("#verdict")).toHaveText("These stickers make no cube.");
  await expect(page.locator("#faults li")).toContainText([
    "The UF edge reads WY, an impossible piece.",
    "Green is on 8 stickers, not 9.",
  ]);
  await expect(faulty(page)).toHaveCount(2);
  await expect(cell(page, "Up face, bottom middle: white, at fault")).toBeVisible();
  const sign = await cell(page, "Front face, top middle: yellow, at fault").evaluate(
    (it) => getComputedStyle(it, "::after").content,
  );
  expect(sign).toBe('"!"');
  expect(await shownMoves(page)).toBe("");

  await button(page, "Repair: paint green on the Front face, top middle").click();
  await expect(faulty(page)).toHaveCount(0);
  await reaches(page, "done");
  expect(await shownMoves(page)).toBe("R'");
});

test("a flipped edge is named", async ({ page }) => {
  await open(page);
  await cell(page, "Front face, top middle").click();
  await page.getByRole("radio", { name: "green" }).check();
  await cell(page, "Up face, bottom middle").click();
  await expect(page.locator("#verdict")).toContainText("no moves can solve it");
  await expect(page.locator("#faults")).toContainText("an edge is flipped (flip UF");
  await expect(faulty(page)).toHaveText(["G", "W"]);
});

test("a mouse paints as it drags, and blanks are not faults", async ({ page }) => {
  await open(page);
  await button(page, "Blank").click();
  await page.getByRole("radio", { name: "red" }).check();
  await cell(page, "Up face, top left").hover();
  await page.mouse.down();
  await cell(page, "Up face, top middle").hover();
  await cell(page, "Up face, top right").hover();
  await page.mouse.up();
  await cell(page, "Up face, middle right").hover();
  expect(faces(await netStickers(page))[0]).toBe("RRR?W????");
  await expect(page.locator("#verdict")).toHaveText("45 stickers left to paint.");
  await expect(faulty(page)).toHaveCount(0);
});

test("a cube is painted, solved and played with the keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (selector: string) => {
    for (let presses = 0; presses < 30; presses++) {
      await keyboard.press("Tab");
      if (await page.locator(selector).and(page.locator(":focus")).count()) return;
    }
    throw new Error(`Tab does not reach ${selector}`);
  };
  await open(page);
  await tabTo("#blank");
  await keyboard.press("Enter");
  await tabTo("#palette input");
  await keyboard.press("ArrowRight");
  await keyboard.press("Tab");
  for (const key of ["Up", "Down", "Down", "Down", "Left"]) await keyboard.press(`Arrow${key}`);
  await keyboard.press("Space");
  await expect(cell(page, "Left face, top right: yellow")).toBeFocused();
  for (const key of ["Right", "Up", "Up", "Up"]) await keyboard.press(`Arrow${key}`);

  // Held with yellow on top, so the centres are painted too.
  const stickers = apply("z2 R U F'");
  const [u, r, f, d, l, b] = faces(stickers);
  await keyboard.type("o");
  await keyboard.press("Backspace");
  await keyboard.type([u, l, f, r, b, d].join("").toLowerCase());
  await reaches(page, "done");
  expect(await netStickers(page)).toBe(stickers);
  expect(await shownMoves(page)).toBe("F U' R'");

  await tabTo("#moves button");
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowRight");
  await expect(button(page, "Move 2 of 3: U prime")).toBeFocused();
  await tabTo("#scrub");
  await keyboard.press("ArrowLeft");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 1 of 3: F");
  await keyboard.press("Shift+Tab");
  await keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("Move 3 of 3: R prime");
});

test("pasted stickers are drawn in any symbols and shapes, faults and all", async ({ page }) => {
  const stickers = apply("R U F");
  const spelt = (symbols: string[], colours = stickers) =>
    Array.from(colours, (it) => symbols["WRGYOB".indexOf(it)]).join("");
  const [u, r, f, d, l, b] = faces(spelt(Array.from("URFDLB")));
  const band = (...all: string[]) =>
    [0, 3, 6].map((at) => all.map((face) => face.slice(at, at + 3)).join(" "));
  const net = [...band("         ", u), ...band(l, f, r, b), ...band("         ", d)].join("\n");
  await open(page);
  for (const text of [
    spelt(Array.from("URFDLB")),
    stickers.toLowerCase(),
    spelt(Array.from("wRgGOB")),
    spelt(Array.from("UuFfRr")),
    spelt(["⬜", "🟥", "🟩", "🟨", "🟧", "🟦"]),
    net,
  ]) {
    await box(page).fill(text);
    await reaches(page, "done");
    expect(await netStickers(page)).toBe(stickers);
    expect(isSolved(apply(await shownMoves(page), stickers))).toBe(true);
  }
  const wrong = `Y${SOLVED.slice(1)}`;
  await box(page).fill(spelt(Array.from("URFDLB"), wrong));
  expect(await netStickers(page)).toBe(wrong);
  await expect(faulty(page)).toHaveCount(3);

  await box(page).fill("R U Q");
  await expect(box(page)).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator("#notes")).toContainText("'Q'");
  await box(page).fill("R (U F)");
  await expect(page.locator("#notes")).toContainText("NISS");
  expect(await netStickers(page)).toBe(apply("F' U' R"));
  await page.getByLabel("Parentheses only group").check();
  await page.reload();
  await reaches(page, "done");
  expect(await netStickers(page)).toBe(stickers);
});
