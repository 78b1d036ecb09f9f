// Builds dist/: the Rust as WebAssembly, its glue, and the TypeScript.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";

const root = fileURLToPath(new URL("..", import.meta.url));
const targetDir = resolve(process.env.CARGO_TARGET_DIR ?? join(root, "../../target"));

/**
 * @param {string} program
 * @param {string[]} args
 */
async function run(program, ...args) {
  const [status] = await once(spawn(program, args, { cwd: root, stdio: "inherit" }), "exit");
  if (status !== 0) process.exit(1);
}

// Where rustup cannot add the target, CI has `std` built from source.
const cross = process.env.CROSS_FLAGS ? [process.env.CROSS_FLAGS] : [];
const flags = ["--locked", "--profile=wasm", `--target=${TARGET}`, `--target-dir=${targetDir}`];
const bindgen = [
  "--locked",
  "--quiet",
  "--manifest-path=bindgen/Cargo.toml",
  `--target-dir=${join(targetDir, "bindgen")}`,
];

await Promise.all([run("cargo", "build", ...flags, ...cross), run("cargo", "build", ...bindgen)]);
await run("cargo", "run", ...bindgen, join(targetDir, TARGET, "wasm/nissy_js.wasm"), "lib/wasm");

process.chdir(root);
await rm("dist", { recursive: true, force: true });
await run(process.execPath, createRequire(import.meta.url).resolve("typescript/bin/tsc"));
for (const file of ["nissy.js", "nissy_bg.wasm"]) {
  await cp(join("lib/wasm", file), join("dist/wasm", file));
}
for (const file of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  await cp(join("../..", file), join("dist", file));
}
