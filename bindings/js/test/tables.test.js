import assert from "node:assert/strict";
import {
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { Engine } from "nissy";

import { command, folder, SUPERFLIP } from "./support.js";

const [SOLVER, TABLE] = ["twophase-tiny", "twophase-tiny-htm"];

/** Solves on a new engine, and tells what became of the table. */
async function visit(tables, onGenerating = () => {}) {
  const [engine, stages, warnings] = [new Engine({ tables }), new Set(), []];
  const { status } = await engine.solve("R U F", {
    solver: SOLVER,
    onTable({ stage }) {
      if (stage === "generating" && !stages.has(stage)) onGenerating();
      stages.add(stage);
    },
    onWarning: (warning) => warnings.push(warning),
  });
  engine.close();
  assert.equal(status, "solved");
  return { stages: [...stages].join(), warnings };
}

/** Replaces a function of `node:fs/promises`, for the package too, until the test ends. */
function mock(t, name, replacement) {
  const { mock } = t.mock.method(fs, name, replacement);
  syncBuiltinESMExports();
  t.after(() => {
    mock.restore();
    syncBuiltinESMExports();
  });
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
});

test("a later release's table, or another table, is left alone", async (t) => {
  const tables = folder(t);
  const file = join(tables, `${TABLE}.tbl`);
  await visit(tables);
  writeFileSync(file, readFileSync(file).with(8, 2));
  const { ino } = statSync(file);
  for (const size of [120_896, 5000, 2 ** 31]) {
    truncateSync(file, size);
    assert.match((await visit(tables)).warnings.join(), /format 2/);
    assert.equal(statSync(file).ino, ino);
  }
  command("--tables", tables, "tables", "gen", "twophase-256k");
  renameSync(join(tables, "twophase-256k-htm.tbl"), file);
  const other = readFileSync(file);
  assert.match((await visit(tables)).warnings.join(), /a different table/);
  assert.ok(readFileSync(file).equals(other));
});

test("a table that cannot be read is not taken for damaged", async (t) => {
  const tables = folder(t);
  const [file, aside] = [join(tables, `${TABLE}.tbl`), join(tables, "aside")];
  await visit(tables);
  const { ino } = statSync(file);
  // Permissions would not stop root, so the file is away from when it is listed until it has failed.
  const { stat } = fs;
  let isListed = false;
  mock(t, "stat", async (path) => {
    const found = await stat(path);
    if (!isListed) renameSync(file, aside);
    isListed = true;
    return found;
  });
  const { warnings } = await visit(tables, () => renameSync(aside, file));
  assert.match(warnings.join(), /since it cannot be read: ENOENT/);
  assert.equal(statSync(file).ino, ino);
});

for (const hasLinks of [true, false]) {
  test(`a table that the command finishes first stays (hard links: ${hasLinks})`, async (t) => {
    const refusal = Object.assign(new Error("no hard links"), { code: "EPERM" });
    if (!hasLinks) mock(t, "link", () => Promise.reject(refusal));
    for (const isDamaged of [false, true]) {
      const tables = folder(t);
      const file = join(tables, `${TABLE}.tbl`);
      if (isDamaged) writeFileSync(file, "no table");
      let theirs;
      const { warnings } = await visit(tables, () => {
        command("--tables", tables, "tables", "gen", SOLVER);
        theirs = statSync(file).ino;
      });
      assert.deepEqual([statSync(file).ino, warnings.length], [theirs, Number(isDamaged)]);
      assert.ok(!readdirSync(tables).some((name) => name.endsWith(".draft")));
    }
    const alone = folder(t);
    await visit(alone);
    assert.deepEqual(await visit(alone), { stages: "loading,ready", warnings: [] });
  });
}

test("a draft that Node left is swept, but not a fresh one or the command's", async (t) => {
  const tables = folder(t);
  const { link } = fs;
  let draft;
  mock(t, "link", (from, to) => link((draft = from), to));
  await visit(tables);
  const [fresh, theirs] = [/(?<=\.tbl\.)\w+/, /\w+(?=\.draft$)/].map((part) =>
    draft.replace(part, "0123456789abcdef"),
  );
  const anHourAgo = new Date(Date.now() - 3_600_000);
  for (const file of [draft, fresh, theirs]) writeFileSync(file, "half a table");
  for (const file of [draft, theirs]) utimesSync(file, anHourAgo, anHourAgo);
  await visit(tables);
  const left = readdirSync(tables).map((name) => join(tables, name));
  assert.deepEqual(left.sort(), [join(tables, `${TABLE}.tbl`), fresh, theirs].sort());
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
