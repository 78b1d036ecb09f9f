import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Engine } from "nissy";

import { command, folder, SUPERFLIP } from "./support.js";

const [SOLVER, TABLE] = ["twophase-tiny", "twophase-tiny-htm"];

/** Solves on a new engine, and tells what became of the table. */
async function visit(tables) {
  const [engine, stages, warnings] = [new Engine({ tables }), new Set(), []];
  const { status } = await engine.solve("R U F", {
    solver: SOLVER,
    onTable: ({ stage }) => stages.add(stage),
    onWarning: (warning) => warnings.push(warning),
  });
  engine.close();
  assert.equal(status, "solved");
  return { stages: [...stages].join(), warnings };
}

test("tables are the command's files, in both directions", async (t) => {
  const [ours, theirs] = [join(folder(t), "not/yet/there"), folder(t)];
  const solvers = [SOLVER, "twophase-256k", "h48h0", "dr-eo"];
  command("--tables", theirs, "tables", "gen", ...solvers);
  const engine = new Engine({ tables: ours });
  for (const solver of solvers) await engine.prepare({ solver });
  const files = readdirSync(ours);
  assert.equal(files.length, solvers.length);
  for (const file of files) {
    assert.ok(readFileSync(join(ours, file)).equals(readFileSync(join(theirs, file))), file);
  }
  assert.deepEqual(await visit(theirs), { stages: "loading,ready", warnings: [] });
});

test("tables are listed, foreseen and removed", async (t) => {
  const tables = folder(t);
  const [engine, table] = [new Engine({ tables }), { name: TABLE, bytes: 120_896 }];
  assert.deepEqual(await engine.tablesFor({ solver: SOLVER }), [{ ...table, kept: false }]);
  await engine.prepare({ solver: SOLVER });
  assert.deepEqual(await engine.tablesFor({ solver: SOLVER }), [{ ...table, kept: true }]);
  assert.deepEqual(await engine.tables(), [table]);
  await engine.removeTable(`../${tables.split(/[/\\]/).at(-1)}/${TABLE}`);
  assert.deepEqual(await engine.tables(), [table]);
  await engine.removeTable(TABLE);
  assert.deepEqual(readdirSync(tables), []);
});

test("optimal passes over a kept table that is too large", async (t) => {
  const tables = folder(t);
  for (const name of ["h48h1", "h48h8"]) writeFileSync(join(tables, `${name}.tbl`), "");
  assert.equal((await new Engine({ tables }).tablesFor())[0].name, "h48h1");
});

test("a damaged table is made again", async (t) => {
  const tables = folder(t);
  assert.deepEqual(await visit(tables), { stages: "generating,ready", warnings: [] });
  const file = join(tables, `${TABLE}.tbl`);
  const sound = readFileSync(file);
  for (const damaged of [sound.with(9999, ~sound[9999]), sound.subarray(0, 5000), "", "no table"]) {
    writeFileSync(file, damaged);
    const { stages, warnings } = await visit(tables);
    assert.match(stages, /generating,ready$/);
    assert.match(warnings.join(), /twophase-tiny-htm is made again/);
    assert.ok(readFileSync(file).equals(sound));
  }
  const newer = sound.with(8, 2);
  writeFileSync(file, newer);
  assert.match((await visit(tables)).warnings.join(), /format 2/);
  assert.ok(readFileSync(file).equals(newer));
});

test("storage that is refused, or turned off, costs only time", async (t) => {
  const file = join(folder(t), "a file");
  writeFileSync(file, "");
  const { stages, warnings } = await visit(join(file, "tables"));
  assert.equal(stages, "generating,ready");
  assert.match(warnings.join(), /twophase-tiny-htm could not be kept/);
  assert.deepEqual(await visit(false), { stages: "generating,ready", warnings: [] });
});

test("a stopped generation leaves nothing, and a stopped search keeps its table", async (t) => {
  const tables = folder(t);
  const engine = new Engine({ tables });
  const stopAt = async (listener, options) => {
    const controller = new AbortController();
    const listeners = { signal: controller.signal, [listener]: () => controller.abort() };
    await assert.rejects(engine.solve(SUPERFLIP, { ...options, ...listeners }), {
      name: "AbortError",
    });
    await engine.tables();
    return readdirSync(tables);
  };
  assert.deepEqual(await stopAt("onTable", { solver: "h48h3" }), []);
  assert.deepEqual(await stopAt("onProgress", { solver: SOLVER, maxLength: 19 }), [`${TABLE}.tbl`]);
});
