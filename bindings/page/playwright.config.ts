import { defineConfig } from "@playwright/test";
import which from "which";

const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .map((name) => which.sync(name, { nothrow: true }))
    .find((path) => path !== null);
if (executablePath === undefined) throw new Error("put chromium on PATH, or its path in CHROMIUM");

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "picture", testMatch: "picture.ts" },
  ],
  forbidOnly: true,
  reporter: "list",
  workers: 2,
  // These only end a hang. No test depends on the machine's speed.
  timeout: 300_000,
  expect: { timeout: 90_000 },
  use: {
    actionTimeout: 90_000,
    launchOptions: {
      executablePath,
      args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"],
    },
  },
});
