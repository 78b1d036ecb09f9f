import type { Page } from "@playwright/test";
import { expect, open, test } from "./fixtures.ts";

/** bindings/js/test/cases.js */
interface Runner {
  parseCases(text: string): { expected: string }[];
  runCase(nissy: unknown, row: object): Promise<string>;
}

function runCases(page: Page) {
  return page.evaluate(
    async ({ entry, runner, file }) => {
      const nissy: unknown = await import(entry);
      const cases = (await import(runner)) as Runner;
      const rows = cases.parseCases(await (await fetch(file)).text());
      const results = [];
      for (const row of rows) results.push({ ...row, expected: await cases.runCase(nissy, row) });
      return { rows, results };
    },
    { entry: "/js/dist/browser.js", runner: "/js/test/cases.js", file: "/cases.tsv" },
  );
}

test("the package, with no bundler, passes the cases that every binding runs", async ({
  page,
  complaints,
}) => {
  await open(page);
  const { rows, results } = await runCases(page);
  expect(rows.length).toBeGreaterThan(50);
  expect(results).toEqual(rows);
  // These files are outside the page's folder, which shows that requests are being watched.
  const own = `request: ${new URL(page.url()).origin}/`;
  expect(complaints).toContain(`${own}js/dist/browser/worker.js`);
  expect(complaints.splice(0).filter((line) => !line.startsWith(own))).toEqual([]);
});
