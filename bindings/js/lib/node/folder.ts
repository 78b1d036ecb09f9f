/** Tables as the files of the `nissy` command. `docs/table-format.md` has the rules. */

import { randomBytes } from "node:crypto";
import type { Stats } from "node:fs";
import { link, mkdir, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { env, platform } from "node:process";

import type { Storage } from "../platform.js";
import type { Kept, Made } from "../protocol.js";

const EXTENSION = ".tbl";

/** The command signs a draft with the scope of its lock. Node has no locks, and signs "node". */
const DRAFT_ENDING = ".000000006e6f6465.draft";

/** A draft is written in one go, from a finished table, so a live one is never idle for long. */
const FORSAKEN_AFTER_MS = 10 * 60_000;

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
    for (const file of (await readdir(this.#path)).sort()) {
      const place = join(this.#path, file);
      if (file.endsWith(DRAFT_ENDING)) await sweep(place);
      const found = file.endsWith(EXTENSION) ? await look(place) : undefined;
      if (!found?.isFile()) continue;
      const name = file.slice(0, -EXTENSION.length);
      kept.set(name, { bytes: found.size, place, stamp: stampOf(found) });
    }
    return kept;
  }

  /** Other processes may have a file mapped, so only the one that was found damaged is replaced. */
  async put({ name, blob, damaged }: Made): Promise<void> {
    const file = this.#file(name);
    const draft = `${file}.${randomBytes(8).toString("hex")}${DRAFT_ENDING}`;
    await mkdir(this.#path, { recursive: true });
    try {
      await write(draft, blob);
      await link(draft, file).catch(async (error: unknown) => {
        // Any other error is that of a file system without hard links.
        const isTaken = codeOf(error) === "EEXIST";
        const found = await stat(file).catch((why: unknown) => {
          if (codeOf(why) !== "ENOENT") throw why;
        });
        if (found ? stampOf(found) === damaged : !isTaken) await rename(draft, file);
      });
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

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}

function look(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [ino, size, mtimeMs, ctimeMs].join();
}

/** With a flush, or a power cut could leave a file that has the name and lacks the contents. */
async function write(path: string, blob: Blob): Promise<void> {
  const file = await open(path, "wx");
  try {
    await writeFile(file, blob.stream());
    await file.sync().catch((error: unknown) => {
      // A file system that has no flush can still hold a table.
      if (!["EINVAL", "ENOSYS", "ENOTSUP"].includes(codeOf(error))) throw error;
    });
  } finally {
    await file.close();
  }
}

/** Removes a draft if its writer is gone, and the folder allows it. */
async function sweep(draft: string): Promise<void> {
  const found = await look(draft);
  if (found && Date.now() - found.mtimeMs > FORSAKEN_AFTER_MS)
    await rm(draft).catch(() => undefined);
}
