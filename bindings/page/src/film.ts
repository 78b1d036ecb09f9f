// The cube at each point of a solution, as the package works it out.

import { type Cube, type Move, Sequence } from "nissy";
import { type Colour, coloured, FACES, type Stickers } from "./stickers.ts";

/** A cube with U on top and F in front, and the colours of its faces URFDLB. */
export interface Subject {
  readonly cube: Cube;
  readonly scheme: readonly Colour[];
}

export interface Frame {
  readonly stickers: Stickers;
  /** The move that led here. The first frame has none, nor has the switch to the inverse. */
  readonly move?: Move;
  /** Whether this is the inverse cube. */
  readonly inverse: boolean;
}

export type Film = readonly [Frame, ...Frame[]];

export function stickersOf({ cube, scheme }: Subject): Stickers {
  return coloured(cube.stickers, FACES, scheme);
}

export function still(stickers: Stickers): Film {
  return [{ stickers, inverse: false }];
}

/** `N (I)` is shown as it is done by hand: N, a switch to the inverse cube, and I. */
export function filmOf(subject: Subject, solution: string): Film {
  const { moves, inverseMoves } = Sequence.parse(solution);
  const frames: Frame[] = [];
  let { cube } = subject;
  const make = (move: Move, inverse: boolean): void => {
    cube = cube.apply(move);
    frames.push({ stickers: stickersOf({ ...subject, cube }), move, inverse });
  };
  for (const move of moves) make(move, false);
  if (inverseMoves.length > 0) {
    cube = cube.inverse();
    frames.push({ stickers: stickersOf({ ...subject, cube }), inverse: true });
  }
  for (const move of inverseMoves) make(move, true);
  return [{ stickers: stickersOf(subject), inverse: false }, ...frames];
}
