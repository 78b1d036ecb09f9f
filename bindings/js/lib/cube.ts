import { call, type CubeData, type Source } from "./core.js";
import type { Face, Format, ParseOptions } from "./notation.js";
import type { Goal } from "./options.js";
import { Sequence } from "./sequence.js";

/** Which random cube to draw. */
export interface RandomOptions {
  /** Gives the first cube of `nissy random --seed`, every time. */
  seed?: number | bigint | undefined;
  /** Draw only from these cubes, or from those at a goal. */
  subset?: "corners" | "edges" | "eo" | "dr" | "htr" | "ll" | "pll" | Goal | undefined;
  /** Draw only from the cubes that these moves can make, such as `"R U"`. */
  moves?: string | undefined;
}

/** @internal The text that a cube was read from, whose colours a target is matched with. */
export let sourceOf: (cube: Cube | Sequence | string) => Source;

/** A 3x3x3 cube, and how it is held. It never changes, and need not be solvable. */
export class Cube {
  /** The stickers in the order URFDLB, each named by the face that has its colour when solved. */
  readonly stickers: readonly Face[];
  /** Whether every face has one colour, however the cube is held. */
  readonly isSolved: boolean;
  /** Whether moves can solve it. `check` says why not. */
  readonly isSolvable: boolean;
  /** How its text was read, where that could mean something else. */
  readonly notes: readonly string[];
  readonly #source: Source;

  private constructor({ facelets, isSolved, isSolvable, notes }: CubeData, source?: Source) {
    this.stickers = Object.freeze(facelets.split("") as Face[]);
    this.isSolved = isSolved;
    this.isSolvable = isSolvable;
    this.notes = Object.freeze(notes);
    this.#source = source ?? { text: facelets, format: "facelets" };
    Object.freeze(this);
  }

  static {
    sourceOf = (cube) => {
      if (cube instanceof Cube) return cube.#source;
      return cube instanceof Sequence ? { text: cube.toString(), format: "moves" } : { text: cube };
    };
  }

  /** The solved cube. */
  static solved(): Cube {
    return Cube.parse("");
  }

  /** Reads a scramble, or a cube in any format. */
  static parse(text: string, options: ParseOptions = {}): Cube {
    const source = { ...options, text };
    return new Cube(call("parseCube", source), source);
  }

  /** A solvable cube, each as likely as any other. */
  static random({ seed, ...options }: RandomOptions = {}): Cube {
    const entropy = [...crypto.getRandomValues(new Uint8Array(32))];
    return new Cube(call("randomCube", { ...options, seed: seed?.toString(), entropy }));
  }

  /** This cube after some moves. Those in NISS parentheses are made before its scramble. */
  apply(moves: Sequence | string): Cube {
    return new Cube(call("apply", { cube: this.#source, moves: sourceOf(moves).text }));
  }

  /** This cube, followed by the moves that make `next`. */
  compose(next: Cube): Cube {
    return new Cube(call("compose", [this.#source, sourceOf(next)]));
  }

  /** The cube whose scramble is this one's solution. */
  inverse(): Cube {
    return new Cube(call("invertCube", this.#source));
  }

  /** Whether the two have the same stickers, and so are also held alike. */
  equals(other: Cube): boolean {
    return this.toJSON() === other.toJSON();
  }

  /** The cube as text. For moves, see `scramble`. */
  toString(format: Format = "facelets"): string {
    return call("writeCube", { cube: this.#source, format });
  }

  toJSON(): string {
    return this.stickers.join("");
  }
}

/** @internal Text that is read as `cube` without any options, in its own colours if it can be. */
export function textOf(cube: Cube): string {
  const { text, ...options } = sourceOf(cube);
  const isPlain = Object.values<unknown>(options).every(
    (it) => it === undefined || it === "colors",
  );
  return isPlain ? text : cube.toString("nissy");
}
