/** The worker's side of a job, and the functions that WebAssembly imports for it. */

import type { Outcome } from "./core.js";
import type { Kept, Order, Report } from "./protocol.js";

export interface Host {
  post(report: Report): void;
  /** Fills `piece` with a table's bytes from `offset` on, or throws. */
  read(table: Kept, offset: number, piece: Uint8Array): void;
}

/** Browsers limit the size of one part of a blob. */
const PART = 16 << 20;

let host: Host;
let kept: Order["kept"];

/** Does `job` with the imports below bound to `given`, and reports how it ended. */
export function withHost(given: Host, order: Order, run: (job: string) => string): void {
  host = given;
  kept = order.kept;
  host.post({ outcome: JSON.parse(run(order.job)) as Outcome<unknown> });
}

export function now(): number {
  return performance.now();
}

export function report(json: string): void {
  host.post(JSON.parse(json) as Report);
}

export function keptLength(name: string): number | undefined {
  return kept?.get(name)?.bytes;
}

export function readKept(name: string, offset: number, piece: Uint8Array): string | undefined {
  const table = kept?.get(name);
  if (!table) return "it is not kept";
  try {
    host.read(table, offset, piece);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/** The main thread does the writing, so a table is kept even if its search is stopped. */
export function keep(name: string, table: Uint8Array<ArrayBuffer>, isDamaged: boolean): void {
  if (!kept) return;
  try {
    const parts = [];
    for (let at = 0; at < table.length; at += PART) parts.push(table.subarray(at, at + PART));
    const damaged = isDamaged ? kept.get(name)?.stamp : undefined;
    host.post({ keep: { name, blob: new Blob(parts), damaged } });
  } catch (error) {
    host.post({ warning: `the table ${name} could not be kept: ${String(error)}` });
  }
}
