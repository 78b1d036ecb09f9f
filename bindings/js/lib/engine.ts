import type { Answer, NeededTable, Solution, Table } from "./answer.js";
import { call } from "./core.js";
import { Cube, notesOf, type RandomOptions, sourceOf } from "./cube.js";
import { NissyError } from "./error.js";
import { type Listeners, requestOf, type SolveOptions, split } from "./options.js";
import { platform } from "./platform.js";
import type { Job } from "./protocol.js";
import { Runner } from "./runner.js";
import { Sequence } from "./sequence.js";

export interface EngineOptions {
  /**
   * Where to keep tables, or `false` for nowhere. In Node it is a folder, by default that of the
   * `nissy` command. In a browser it is an IndexedDB database, by default `nissy`.
   */
  tables?: string | false | undefined;
}

/**
 * A worker, and the tables that it has loaded. It does one thing at a time, in the order asked, so
 * searches that should run side by side need an engine each. An idle one lets Node exit.
 */
export class Engine {
  readonly #runner: Runner;
  /** One for each call that has not ended. */
  readonly #calls = new Set<AbortController>();
  #last: Promise<unknown> = Promise.resolve();

  constructor({ tables }: EngineOptions = {}) {
    if (tables !== undefined && tables !== false && (typeof tables !== "string" || tables === "")) {
      throw new NissyError("bad-option", "tables: expected a name, or false");
    }
    this.#runner = new Runner(tables === false ? undefined : platform.storage(tables));
  }

  /** Solves a cube, which may be a scramble or text in any format. */
  async solve(cube: Cube | Sequence | string, options: SolveOptions = {}): Promise<Answer> {
    const [listeners, search] = split(options);
    const start = cube instanceof Sequence ? Cube.solved().apply(cube) : cube;
    const job = { cube: sourceOf(start), request: requestOf(search) };
    // A bad cube or request is refused at once, whatever the worker is busy with.
    call("tablesFor", { request: job.request, kept: [] });
    call("parseCube", job.cube);
    const solutions: Solution[] = [];
    const onSolution = (solution: Solution): void => {
      solutions.push(solution);
      listeners.onSolution?.(solution);
    };
    const outcome = await this.#run({ solve: job }, { ...listeners, onSolution });
    const summary = outcome as Omit<Answer, "solutions">;
    const ofTarget = notesOf(search.target).map((note) => `target: ${note}`);
    return { ...summary, notes: [...notesOf(start), ...summary.notes, ...ofTarget], solutions };
  }

  /** Loads or generates the tables for these options now, so that no cube waits for them. */
  async prepare(options: SolveOptions = {}): Promise<void> {
    const [listeners, search] = split(options);
    const request = requestOf(search);
    call("tablesFor", { request, kept: [] });
    await this.#run({ prepare: request }, listeners);
  }

  /** At most 21 turns that make `cube`, and then the rotations that hold it as it is held. */
  async scramble(cube: Cube | string, listeners: Listeners = {}): Promise<Sequence> {
    const moves = await this.#run({ scramble: sourceOf(cube) }, split(listeners)[0]);
    return Sequence.parse(moves as string);
  }

  /** The scramble of `Cube.random(options)`. */
  async randomScramble(options: RandomOptions & Listeners = {}): Promise<Sequence> {
    const [listeners, random] = split(options);
    return this.scramble(Cube.random(random), listeners);
  }

  /**
   * The tables that a search with these options may ask for, given those that are kept. An easy
   * cube does without that of `optimal`, and a long search for a goal adds larger ones.
   */
  async tablesFor(options: SolveOptions = {}): Promise<NeededTable[]> {
    const request = requestOf(split(options)[1]);
    return call("tablesFor", { request, kept: [...(await this.#runner.kept()).keys()] });
  }

  /** The tables that are kept. */
  async tables(): Promise<Table[]> {
    return Array.from(await this.#runner.kept(), ([name, { bytes }]) => ({ name, bytes }));
  }

  /** Removes a table from storage, if it is there. */
  async removeTable(name: string): Promise<void> {
    await this.#enqueue(undefined, () => this.#runner.remove(name));
  }

  /** Fails all calls with `stopped`, and frees the worker's memory. A later call starts afresh. */
  close(): void {
    const reason = new NissyError("stopped", "the engine was closed");
    for (const controller of this.#calls) controller.abort(reason);
    this.#runner.stop(reason);
  }

  #run(job: Job, listeners: Listeners): Promise<unknown> {
    return this.#enqueue(listeners.signal, (signal) => this.#runner.run(job, listeners, signal));
  }

  /** Does `work` after all earlier work. It fails as soon as it is stopped, even while it waits. */
  async #enqueue<T>(
    given: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    given?.throwIfAborted();
    const controller = new AbortController();
    const { signal } = controller;
    const abort = (): void => {
      controller.abort(given?.reason);
    };
    given?.addEventListener("abort", abort);
    this.#calls.add(controller);
    const turn = this.#last.then(() => {
      signal.throwIfAborted();
      return work(signal);
    });
    this.#last = turn.then(ignore, ignore);
    try {
      const aborted = new Promise((resolve) => {
        signal.addEventListener("abort", resolve);
      });
      await Promise.race([turn, aborted]);
      signal.throwIfAborted();
      return await turn;
    } finally {
      given?.removeEventListener("abort", abort);
      this.#calls.delete(controller);
    }
  }
}

function ignore(): void {
  // The caller has the outcome.
}

let shared: Engine | undefined;

function engine(): Engine {
  return (shared ??= new Engine());
}

/** `Engine.solve`, on an engine that these functions share. */
export function solve(cube: Cube | Sequence | string, options?: SolveOptions): Promise<Answer> {
  return engine().solve(cube, options);
}

/** `Engine.prepare`, on the shared engine. */
export function prepare(options?: SolveOptions): Promise<void> {
  return engine().prepare(options);
}

/** `Engine.scramble`, on the shared engine. */
export function scramble(cube: Cube | string, listeners?: Listeners): Promise<Sequence> {
  return engine().scramble(cube, listeners);
}

/** `Engine.randomScramble`, on the shared engine. */
export function randomScramble(options?: RandomOptions & Listeners): Promise<Sequence> {
  return engine().randomScramble(options);
}
