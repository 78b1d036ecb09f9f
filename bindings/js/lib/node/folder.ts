/** Tables as the files of the `nissy` command. `docs/table-format.md` has the rules. */

import { randomBytes } from "node:crypto";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { env, platform } from "node:process";

import type { Storage } from "../platform.js";
import type { Kept } from "../protocol.js";

const EXTENSION = ".tbl";

function cacheFolder(): string {
  if (platform === "win32") return env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local");
  if (platform === "darwin") return join(homedir(), "Library", "Caches");
  const named = env.XDG_CACHE_HOME ?? "";
  return isAbsolute(named) ? named : join(homedir(), ".cache");
}

export function defaultFolder(): string {
  const named = env.NISSY_TABLES ?? "";
  return named === "" ? join(cacheFolder(), "nissy") : named;
}

export class Folder implements Storage {
  readonly #path: string;

  constructor(path: string) {
    this.#path = resolve(path);
  }

  async list(): Promise<Map<string, Kept>> {
    const kept = new Map<string, Kept>();
    const files = (await readdir(this.#path)).filter((file) => file.endsWith(EXTENSION));
    for (const file of files.sort()) {
      const place = join(this.#path, file);
      const found = await stat(place).catch(() => undefined);
      if (found?.isFile()) kept.set(file.slice(0, -EXTENSION.length), { bytes: found.size, place });
    }
    return kept;
  }

  /** Another process may have the old file mapped, so it is replaced and never written into. */
  async put(name: string, table: Blob): Promise<void> {
    const file = this.#file(name);
    const draft = `${file}.${randomBytes(8).toString("hex")}.draft`;
    await mkdir(this.#path, { recursive: true });
    try {
      await writeFile(draft, table.stream(), { flag: "wx" });
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
  }

  async remove(name: string): Promise<void> {
    await rm(this.#file(name), { force: true });
    await rm(`${this.#file(name)}.verified`, { force: true });
  }

  #file(name: string): string {
    return join(this.#path, name + EXTENSION);
  }
}
