import { call } from "./core.js";
import { type Cube, sourceOf } from "./cube.js";
import type { ParseOptions, Sticker } from "./notation.js";

/** One thing that is wrong with a cube. */
export interface Fault {
  kind:
    | "color-count"
    | "shared-centre"
    | "impossible"
    | "mirrored"
    | "repeated"
    | "missing"
    | "unsolvable"
    | "other";
  message: string;
  /** Those of the pieces or centres that the message blames. A count or a lack blames none. */
  stickers: Sticker[];
}

/** One sticker given another colour. */
export interface Change {
  sticker: Sticker;
  /** The colour, as the text writes it. */
  symbol: string;
}

/** One or two changes that give a solvable cube. */
export interface Repair {
  message: string;
  changes: Change[];
}

export interface Diagnosis {
  /** An `"unsolvable"` cube has all its pieces. `"invalid"` stickers make no cube at all. */
  status: "solved" | "solvable" | "unsolvable" | "invalid";
  /** All of it, in words. */
  message: string;
  faults: Fault[];
  /** For invalid stickers: each repair of one sticker or, if there is none, of two. */
  repairs: Repair[];
  /** For invalid stickers: another order, or turns of faces, in which they make a cube. */
  rearrangement?: string;
}

export interface Checked extends Diagnosis {
  /** The colour of each sticker, as the text writes it. */
  symbols: string[];
}

/**
 * Says whether a cube can be solved, and exactly why not. It throws only if the text is not a cube
 * or 54 stickers.
 */
export function check(cube: Cube | string, options: ParseOptions = {}): Checked {
  return call("check", typeof cube === "string" ? { ...options, text: cube } : sourceOf(cube));
}
