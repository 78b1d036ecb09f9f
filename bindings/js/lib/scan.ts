import { call } from "./core.js";
import { Cube } from "./cube.js";
import type { Sticker } from "./notation.js";

/**
 * The red, green and blue of 54 stickers, in any one unit: as triples, with `null` for a sticker
 * that was not seen; as 162 numbers in a row, in any array; or as the text that `nissy scan` reads.
 */
export type Readings = Iterable<Iterable<number> | null> | Iterable<number> | string;

export interface ScanOptions {
  /** The order of the readings: six faces such as `"ULFRBD"`, or `"net"`. */
  layout?: string | undefined;
  /** The least confidence to accept, from 0 to 1. The default is 0.99. */
  sure?: number | undefined;
  /** The light of a rig, from `learn` or `nissy scan --learn`. */
  calibration?: string | undefined;
}

export interface Scan {
  /** It can be solved, and its colours are named by the centres as it was held. */
  cube: Cube;
  /** How likely it is that every piece is right, from 0 to 1. */
  confidence: number;
  /** The same for the piece in each slot, such as `UFR`. */
  pieces: Record<string, number>;
  /** The stickers that plainly read as another colour than the cube gives them. */
  overruled: Sticker[];
  /** Those that were not seen, and have their colours from the rest. */
  unseen: Sticker[];
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** Typed arrays as plain ones, which JSON can carry. The core checks the shape. */
function plain(value: unknown): unknown {
  return isIterable(value) ? Array.from(value, plain) : value;
}

/** The most likely solvable cube for a camera's or a sensor's readings. */
export function scan(readings: Readings, options: ScanOptions = {}): Scan {
  const { facelets, ...rest } = call("scan", { readings: plain(readings), options });
  return { cube: Cube.parse(facelets, { format: "facelets" }), ...rest };
}

/** Learns a rig's `calibration` from three or more scans of differently scrambled cubes. */
export function learn(scans: Iterable<Readings>, options: ScanOptions = {}): string {
  return call("learn", { scans: plain(scans), options });
}
