/** What an engine and its worker say to each other. */

import type { SearchProgress, Solution, TableProgress } from "./answer.js";
import type { Outcome, Source } from "./core.js";
import type { Request } from "./options.js";

/** Work that needs tables. `src/job.rs` is its other side. */
export type Job =
  { solve: { cube: Source; request: Request } } | { prepare: Request } | { scramble: Source };

/** A table in storage, in a form that a worker can read without waiting: a path, or a blob. */
export interface Kept {
  bytes: number;
  place: string | Blob;
  /** In storage that others share: it differs once the table has been replaced or changed. */
  stamp?: string;
}

/** A new table. */
export interface Made {
  name: string;
  blob: Blob;
  /** The stamp of the kept table, if that was read and found damaged. */
  damaged: string | undefined;
}

export interface Order {
  /** Compiled once, by the main thread. */
  module: WebAssembly.Module;
  /** A `Job`, as JSON. */
  job: string;
  /** The tables in storage, or nothing if none is to be kept. */
  kept: ReadonlyMap<string, Kept> | undefined;
}

export type Report =
  | { solution: Solution }
  | { progress: SearchProgress }
  | { table: TableProgress }
  | { warning: string }
  | { keep: Made }
  | { outcome: Outcome<unknown> };
