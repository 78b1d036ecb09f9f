import { test as base, expect, type Page } from "@playwright/test";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export { expect };

/** It takes 20 moves, so no test sees its proof end. */
export const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
export const SCRAMBLE = "R' U' F L2 D B' R2 U F2 L' D2 B R U2 F' L D' B2 R' U' F";

/** Serves on a free port of this machine, while `use` runs. */
export async function serving(listener: RequestListener, use: (origin: string) => Promise<void>) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}

export const test = base.extend<{ complaints: string[] }>({
  // A plain static host of all of bindings/, which puts the page on a sub-path.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  baseURL: async ({}, use) => {
    const files = sirv(fileURLToPath(new URL("../..", import.meta.url)), { dev: true });
    await serving(files, (origin) => use(`${origin}/page/dist/`));
  },
  // Every test also fails on a request that leaves the page's folder, and on any error logged.
  complaints: [
    async ({ context, baseURL }, use) => {
      const complaints: string[] = [];
      context.on("request", (request) => {
        if (!request.url().startsWith(String(baseURL)))
          complaints.push(`request: ${request.url()}`);
      });
      context.on("weberror", (error) => complaints.push(`thrown: ${error.error().message}`));
      context.on("console", (message) => {
        if (message.type() === "error") complaints.push(`logged: ${message.text()}`);
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page: Page, state: Record<string, string> | string = {}) {
  await page.goto(
    `./#${typeof state === "string" ? state : new URLSearchParams(state).toString()}`,
  );
  await expect(page.locator("main")).not.toHaveAttribute("inert");
}

export const box = (page: Page) => page.getByRole("textbox", { name: "Scramble or cube" });
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const cell = (page: Page, name: string) => page.getByRole("gridcell", { name });

export const reaches = (page: Page, activity: string) =>
  expect(page.locator("#search")).toHaveAttribute("data-activity", activity);

/** The solution as it is on the buttons, where NISS stands between the two sides. */
export const shownMoves = async (page: Page) =>
  (await page.locator("#moves button").allTextContents()).join(" ");

/** The net's letters in the order URFDLB, by the names that a screen reader gives them. */
export async function netStickers(page: Page) {
  const cells = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((it) => ({ name: it.ariaLabel ?? "", letter: it.textContent })));
  return ["Up", "Right", "Front", "Down", "Left", "Back"]
    .flatMap((face) => cells.filter(({ name }) => name.startsWith(face)))
    .map(({ letter }) => letter)
    .join("");
}

export interface Point {
  x: number;
  y: number;
}

/**
 * Where the 54 stickers are on the pictures of a solved cube. They are told apart by their colours
 * and by how they lie on the screen, and not by anything that the page knows about them.
 */
export async function locateStickers(page: Page): Promise<Point[]> {
  const found = await page.locator("#stage g").evaluateAll((all) => {
    const stage = document.querySelector("#stage")?.getBoundingClientRect() ?? new DOMRect();
    return all.map((it) => {
      const { x, y, width, height } =
        it.querySelector("path")?.getBoundingClientRect() ?? new DOMRect();
      return { letter: it.textContent, x: x + width / 2 - stage.x, y: y + height / 2 - stage.y };
    });
  });
  expect(found).toHaveLength(54);
  // For each face, a measure that tells its three rows or columns apart, and one along them.
  const sides = (points: Point[]) => {
    const columns = points.toSorted((a, b) => a.x - b.x);
    const sorted = [0, 3, 6].map((at) => columns.slice(at, at + 3).sort((a, b) => a.y - b.y));
    return [0, 1, 2].flatMap((row) => sorted.map((column) => column[row] as Point));
  };
  const level = (points: Point[], row: (point: Point) => number, along: number) => {
    const rows = points.toSorted((a, b) => row(a) - row(b));
    return [0, 3, 6].flatMap((at) => rows.slice(at, at + 3).sort((a, b) => along * (a.x - b.x)));
  };
  const of = (letter: string) => found.filter((point) => point.letter === letter);
  return [
    ...level(of("W"), ({ x, y }) => y - x / 3, 1),
    ...sides(of("R")),
    ...sides(of("G")),
    ...level(of("Y"), ({ x, y }) => -y - x / 3, -1),
    ...sides(of("O")),
    ...sides(of("B")),
  ];
}

/** The letters of the stickers that are uppermost at these points. */
export function pictureStickers(page: Page, points: Point[]) {
  return page.locator("#stage").evaluate((stage, points) => {
    stage.scrollIntoView({ block: "nearest" });
    const { left, top } = stage.getBoundingClientRect();
    const at = ({ x, y }: Point) =>
      document
        .elementsFromPoint(left + x, top + y)
        .find((it) => it.closest("svg") && it.tagName !== "svg");
    return points.map((point) => at(point)?.closest("g")?.textContent ?? "-").join("");
  }, points);
}
