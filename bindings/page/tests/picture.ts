// Not a test: `npm run picture` makes the README's picture.

import { button, open, reaches, test } from "./fixtures.ts";

test.use({ viewport: { width: 1040, height: 1100 }, colorScheme: "dark" });

test("docs/page.png", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, { cube: "R U F' D2 L B' U2 R' F D L2 B U' R2" });
  await button(page, /Make 37 MB/).click();
  await reaches(page, "done");
  await page.clock.pauseAt(3_600_000);
  await button(page, "Play").click();
  await page.clock.runFor(2670);
  await page.mouse.move(0, 0);
  await page.locator("#tables").evaluate((it) => it.remove());
  const clip = { x: 0, y: 0, width: 1040, height: 812 };
  await page.screenshot({ path: "../../docs/page.png", clip });
});
