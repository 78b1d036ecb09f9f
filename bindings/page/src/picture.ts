// The cube in perspective, as SVG.
//
// At any moment the cube is three slabs along one axis. Each is convex, so drawing the farthest
// first, and of each only the sides that face the eye, hides all that should be hidden.

import { createSvg } from "./dom.ts";
import { dot, FRAMES, moved, rotated } from "./geometry.ts";
import type { Motion, Vector } from "./geometry.ts";
import { BLANK } from "./stickers.ts";
import type { Colour, Stickers } from "./stickers.ts";

/** How the cube is turned before the eye, in radians. */
export interface View {
  readonly yaw: number;
  readonly pitch: number;
}

/** Shows U, F and R. */
export const FRONT: View = { yaw: -0.58, pitch: 0.52 };
/** Shows D, B and L. */
export const BACK: View = { yaw: Math.PI - 0.58, pitch: -0.52 };

const STILL: Motion = { axis: 0, layers: [], radians: 0 };
const ORIGIN: Vector = [0, 0, 0];
const EYE: Vector = [0, 0, 13];
/** Units of the SVG to the width of a piece. */
const SCALE = 100;
const STICKER_RADIUS = 0.445;
const ROUNDING = 0.17;

/** A square, by its centre and unit vectors along its sides, as the eye has them. */
interface Square {
  readonly centre: Vector;
  readonly across: Vector;
  readonly down: Vector;
}

export class Picture {
  readonly #svg: SVGSVGElement;
  readonly #view: View;

  constructor(svg: SVGSVGElement, view: View) {
    this.#svg = svg;
    this.#view = view;
    svg.setAttribute("viewBox", "-270 -270 540 540");
  }

  /** Draws `stickers`, with that `fraction` of `motion` made. */
  draw(stickers: Stickers, motion: Motion = STILL, fraction = 0): void {
    const { axis } = motion;
    const positive = FRAMES.find(({ out }) => out[axis] === 1)?.out ?? ORIGIN;
    const layers = this.#seen(positive)[2] > 0 ? [-1, 0, 1] : [1, 0, -1];
    const shapes = layers.flatMap((layer) => {
      const radians = motion.layers.includes(layer) ? motion.radians * fraction : 0;
      const seen = (vector: Vector): Vector => this.#seen(rotated(vector, axis, radians));
      const plastic: SVGElement[] = [];
      const painted: SVGElement[] = [];
      FRAMES.forEach(({ out, across, down }, face) => {
        // A slab's sides are one piece wide, and its two ends are whole faces.
        const middle = moved(ORIGIN, positive, layer);
        const centre = seen(moved(middle, out, out[axis] === 0 ? 1.5 : 0.5));
        if (dot(seen(out), moved(EYE, centre, -1)) <= 0) return;
        const side = { centre, across: seen(across), down: seen(down) };
        plastic.push(body(side, across[axis] === 0 ? 1.5 : 0.5, down[axis] === 0 ? 1.5 : 0.5));
        for (let index = 0; index < 9; index++) {
          const piece = moved(moved(out, across, (index % 3) - 1), down, Math.floor(index / 3) - 1);
          if (piece[axis] !== layer) continue;
          const square = { ...side, centre: seen(moved(piece, out, 0.5)) };
          painted.push(sticker(square, seen(out)[2], stickers[9 * face + index] ?? BLANK));
        }
      });
      return [...plastic, ...painted];
    });
    this.#svg.replaceChildren(...shapes);
  }

  #seen(vector: Vector): Vector {
    return rotated(rotated(vector, 1, this.#view.yaw), 0, this.#view.pitch);
  }
}

/** Where a point of `square` is in the SVG. */
function at({ centre, across, down }: Square, right: number, below: number): string {
  const [x, y, z] = moved(moved(centre, across, right), down, below);
  const scale = (SCALE * EYE[2]) / (EYE[2] - z);
  return `${(x * scale).toFixed(1)} ${(-y * scale).toFixed(1)}`;
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

function body(side: Square, halfWidth: number, halfHeight: number): SVGElement {
  const corners = CORNERS.map(([x, y]) => at(side, x * halfWidth, y * halfHeight));
  return createSvg("polygon", { points: corners.join(" ") });
}

/** `facing` is 1 for a sticker that is seen square on, and 0 for one that is seen edge on. */
function sticker(square: Square, facing: number, colour: Colour): SVGElement {
  const [outer, inner] = [STICKER_RADIUS, STICKER_RADIUS - ROUNDING];
  const corners = CORNERS.map(([x, y]) => {
    const ends = [at(square, x * outer, y * inner), at(square, x * inner, y * outer)];
    return (x === y ? ends : ends.reverse()).join(`Q${at(square, x * outer, y * outer)} `);
  });
  // Letters stay upright, so that they need not jump at the end of a turn, and shrink to fit.
  const scale = Math.min(1, Math.max(0, 2.2 * facing - 0.15));
  const transform = `translate(${at(square, 0, 0)}) scale(${scale.toFixed(2)})`;
  return createSvg(
    "g",
    { "data-colour": colour },
    createSvg("path", { d: `M${corners.join("L")}Z` }),
    createSvg("text", { transform }, colour),
  );
}
