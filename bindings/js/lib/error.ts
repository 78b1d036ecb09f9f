import type { Diagnosis } from "./check.js";
import type { Sticker } from "./notation.js";

/** The kinds of error. They have the same names in every language that nissy has. */
export const causes = Object.freeze([
  "syntax",
  "format",
  "stickers",
  "unsolvable",
  "unknown-solver",
  "bad-option",
  "unsupported",
  "not-ready",
  "unreachable",
  "limit",
  "buffer",
  "no-table",
  "bad-table",
  "memory",
  "file",
  "stopped",
  "robot",
  "toss-up",
  "scan",
  "gpu",
  "argument",
  "internal",
] as const);

export type Cause = (typeof causes)[number];

/** What an error may tell beside its message. */
export interface Details {
  position?: number;
  diagnosis?: Diagnosis;
  stickers?: Sticker[];
}

/** An error as plain data, which is how it leaves WebAssembly and workers. */
export interface Failure extends Details {
  code: Cause;
  message: string;
}

/** Why nissy refused, or failed. */
export class NissyError extends Error {
  override readonly name = "NissyError";
  /** The kind of error, for a program to act on. */
  readonly code: Cause;
  /** The index in the text of the character at fault. */
  declare readonly position?: number;
  /** What is wrong with stickers that make no cube. */
  declare readonly diagnosis?: Diagnosis;
  /** The stickers that a scan should read again. */
  declare readonly stickers?: Sticker[];

  constructor(code: Cause, message: string, { cause, ...details }: Details & ErrorOptions = {}) {
    super(message, cause === undefined ? {} : { cause });
    this.code = code;
    Object.assign(this, details);
  }
}

/** @internal */
export function errorOf({ code, message, ...details }: Failure): NissyError {
  return new NissyError(code, message, details);
}
