/** What differs between Node and browsers. The entry point of each sets it. */

import type { Kept, Made, Order, Report } from "./protocol.js";
import init from "./wasm/nissy.js";

export interface Thread {
  post(order: Order): void;
  /** Says whether it is at work. An idle one must not keep a process alive. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

/** Where tables are kept. Any call may fail. */
export interface Storage {
  list(): Promise<Map<string, Kept>>;
  put(table: Made): Promise<void>;
  remove(name: string): Promise<void>;
}

export interface Platform {
  module: WebAssembly.Module;
  spawn(onReport: (report: Report) => void, onError: (error: unknown) => void): Thread;
  storage(name: string | undefined): Storage;
}

export let platform: Platform;

export async function start(chosen: Platform): Promise<void> {
  platform = chosen;
  await init({ module_or_path: chosen.module });
}
