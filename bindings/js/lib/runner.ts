/** One worker, and the storage that it gets its tables from. */

import { type Outcome, toJson, unwrap } from "./core.js";
import { NissyError } from "./error.js";
import type { Listeners } from "./options.js";
import { platform, type Storage, type Thread } from "./platform.js";
import type { Job, Kept, Made, Report } from "./protocol.js";

interface Running {
  listeners: Listeners;
  resolve(outcome: Outcome<unknown>): void;
  reject(reason: unknown): void;
}

/** Runs one job at a time. */
export class Runner {
  readonly #storage: Storage | undefined;
  #thread: Thread | undefined;
  #running: Running | undefined;
  /** Resolves once the tables so far are written, to the warnings that are not yet told. */
  #writes = Promise.resolve<string[]>([]);

  constructor(storage: Storage | undefined) {
    this.#storage = storage;
  }

  /** The tables in storage. One that refuses has none. */
  async kept(): Promise<Map<string, Kept>> {
    await this.#writes;
    return (await this.#storage?.list().catch(() => undefined)) ?? new Map<string, Kept>();
  }

  async remove(name: string): Promise<void> {
    this.stop();
    if (!(await this.kept()).has(name)) return;
    await this.#storage?.remove(name).catch((cause: unknown) => {
      throw new NissyError("file", `the table ${name} cannot be removed`, { cause });
    });
  }

  async run(job: Job, listeners: Listeners, signal: AbortSignal): Promise<unknown> {
    const kept = this.#storage && (await this.kept());
    signal.throwIfAborted();
    const stop = (): void => {
      this.stop(signal.reason);
    };
    signal.addEventListener("abort", stop);
    try {
      const outcome = await new Promise<Outcome<unknown>>((resolve, reject) => {
        this.#running = { listeners, resolve, reject };
        this.#thread ??= this.#spawn();
        this.#thread.setBusy(true);
        this.#thread.post({ module: platform.module, job: toJson(job), kept });
      });
      for (const warning of (await this.#writes).splice(0)) listeners.onWarning?.(warning);
      return unwrap(outcome);
    } finally {
      signal.removeEventListener("abort", stop);
      this.#thread?.setBusy(false);
      this.#running = undefined;
    }
  }

  /**
   * Ends the worker, and fails its job. Nothing gentler will do: a search never returns to the
   * worker's event loop, and a flag in shared memory needs headers that static hosts do not send.
   */
  stop(reason?: unknown): void {
    this.#thread?.terminate();
    this.#thread = undefined;
    this.#running?.reject(reason);
  }

  #spawn(): Thread {
    // A worker that was stopped may still have reports on their way.
    const thread = platform.spawn(
      (report) => {
        try {
          if (thread === this.#thread) this.#hear(report);
        } catch (listenersError) {
          this.stop(listenersError);
        }
      },
      (cause) => {
        if (thread !== this.#thread) return;
        this.stop(new NissyError("internal", `the worker failed: ${String(cause)}`, { cause }));
      },
    );
    return thread;
  }

  #hear(report: Report): void {
    const listeners = this.#running?.listeners;
    if ("solution" in report) listeners?.onSolution?.(report.solution);
    else if ("progress" in report) listeners?.onProgress?.(report.progress);
    else if ("table" in report) listeners?.onTable?.(report.table);
    else if ("warning" in report) listeners?.onWarning?.(report.warning);
    else if ("keep" in report) this.#keep(report.keep);
    else this.#running?.resolve(report.outcome);
  }

  #keep(table: Made): void {
    this.#writes = this.#writes.then(async (warnings) => {
      await this.#storage?.put(table).catch((error: unknown) => {
        warnings.push(`the table ${table.name} could not be kept: ${String(error)}`);
      });
      return warnings;
    });
  }
}
