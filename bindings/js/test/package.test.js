// The packed package, installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";

import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

import { checkout, folder } from "./support.js";

const PRINTED = "F' U' R' bad-option";

const source = join(checkout, "bindings/js");

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

/** What the page of a Vite server first prints, or throws. */
async function printedBy(server) {
  const executablePath = process.env.CHROMIUM ?? run(".", "which", "chromium");
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    const printed = page.waitForEvent("console", (message) => message.type() === "log");
    const thrown = new Promise((_, reject) => page.on("pageerror", reject));
    await page.goto(server.resolvedUrls.local[0]);
    return (await Promise.race([printed, thrown])).text();
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

test("the packed package", async (t) => {
  const root = folder(t);
  const packed = run(source, "npm", "pack", "--ignore-scripts", "--pack-destination", root);
  cpSync(join(source, "test/consumer"), root, { recursive: true });
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  run(root, "npm", "install", "--offline", "--no-audit", `./${packed}`);

  await t.test("serves TypeScript and JavaScript", () => {
    const tsc = join(source, "node_modules/typescript/bin/tsc");
    run(root, process.execPath, tsc, "--strict", "--module", "nodenext", "main.ts");
    assert.equal(run(root, process.execPath, "main.js"), PRINTED);
  });

  await t.test("runs the examples of the docs", () => {
    const page = readFileSync(join(checkout, "docs/javascript.md"), "utf8");
    const examples = Array.from(page.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
    assert.ok(examples.length > 0);
    for (const code of examples) {
      const expected = Array.from(code.matchAll(/console\.log.*\/\/ (.*)/g), ([, line]) => line);
      writeFileSync(join(root, "example.js"), code);
      assert.equal(run(root, process.execPath, "example.js"), expected.join("\n"));
    }
  });

  const config = { root, configFile: false, logLevel: "error" };

  await t.test("is bundled by Vite", async () => {
    await build(config);
    assert.equal(await printedBy(await preview(config)), PRINTED);
  });

  await t.test("is served by Vite", async () => {
    assert.equal(await printedBy(await (await createServer(config)).listen()), PRINTED);
  });
});

test("the lock file has no download addresses", () => {
  assert.doesNotMatch(readFileSync(join(source, "package-lock.json"), "utf8"), /"resolved"/);
});
