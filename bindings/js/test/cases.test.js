import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as nissy from "nissy";

import { call } from "../dist/core.js";
import { keys } from "../dist/options.js";
import { parseCases, runCase } from "./cases.js";
import { checkout } from "./support.js";

test("the cases that every binding runs", async () => {
  const rows = parseCases(readFileSync(join(checkout, "bindings/cases.tsv"), "utf8"));
  assert.ok(rows.length > 50);
  for (const row of rows) {
    assert.equal(await runCase(nissy, row), row.expected, JSON.stringify(row));
  }
  await assert.rejects(runCase(nissy, { operation: "juggle" }), /unknown operation/);
});

test("the package has every cause and every option of the core", () => {
  const core = call("names", null);
  assert.deepEqual(nissy.causes, core.causes);
  assert.deepEqual(Object.values(keys), core.keys);
});

test("the solvers run on SIMD", () => {
  assert.equal(call("names", null).backend, "simd128");
});
