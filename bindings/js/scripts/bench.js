// Times H48 here against the native command on one thread: the same table, cubes and look-ups.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { parseArgs } from "node:util";

import { Engine } from "nissy";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    solver: { type: "string", short: "s", default: "h48h3" },
    count: { type: "string", short: "n", default: "20" },
    rounds: { type: "string", default: "3" },
  },
});
const [command, file] = positionals;
if (command === undefined || file === undefined) {
  console.error("usage: bench.js [-s SOLVER] [-n CUBES] [--rounds N] NISSY FILE_OF_SCRAMBLES");
  process.exit(2);
}
const { solver, count, rounds } = values;
const cubes = readFileSync(file, "utf8").trim().split("\n").slice(0, Number(count));
const flags = ["bench", "--quiet", "--json", "-t", "1", "-s", solver, "-n", count, "--file", file];
const engine = new Engine();

for (let round = 0; round < Number(rounds); round++) {
  const native = JSON.parse(execFileSync(command, flags, { encoding: "utf8" }));
  let [lookups, seconds] = [0, 0];
  for (const cube of cubes) {
    const answer = await engine.solve(cube, { solver });
    lookups += answer.lookups;
    seconds += answer.seconds;
  }
  if (lookups !== native.lookups) throw new Error(`${lookups} look-ups, not ${native.lookups}`);
  const each = (/** @type {number} */ total) => `${((1e9 * total) / lookups).toFixed(1)} ns`;
  const pages = `${Math.round(100 * native.huge_page_share)}% on huge pages`;
  console.log(
    `${lookups} look-ups: ${each(seconds)} each here, ${each(native.seconds)} natively ` +
      `(${native.backend}, ${pages}): ${(seconds / native.seconds).toFixed(2)} times`,
  );
}
