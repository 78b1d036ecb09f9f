// Where stickers and layers are in space. x points to R, y to U and z to F, and a piece is 1 wide.

export type Vector = readonly [x: number, y: number, z: number];
export type Axis = 0 | 1 | 2;

/** How a move looks. What it does to the cube is the package's business. */
export interface Motion {
  readonly axis: Axis;
  /** The coordinates along the axis, from -1 to 1, of the layers that turn. */
  readonly layers: readonly number[];
  /** Anticlockwise, seen from the positive end of the axis. */
  readonly radians: number;
}

/** The directions out of each face of URFDLB, along its rows, and down its columns. */
export const FRAMES: readonly { out: Vector; across: Vector; down: Vector }[] = [
  { out: [0, 1, 0], across: [1, 0, 0], down: [0, 0, 1] },
  { out: [1, 0, 0], across: [0, 0, -1], down: [0, -1, 0] },
  { out: [0, 0, 1], across: [1, 0, 0], down: [0, -1, 0] },
  { out: [0, -1, 0], across: [1, 0, 0], down: [0, 0, -1] },
  { out: [-1, 0, 0], across: [0, 0, 1], down: [0, -1, 0] },
  { out: [0, 0, -1], across: [-1, 0, 0], down: [0, -1, 0] },
];

/** For each letter: its axis, the end that it is clockwise from, and its layers from that end. */
const LETTERS: Readonly<Record<string, readonly [Axis, end: 1 | -1, layers: readonly number[]]>> = {
  R: [0, 1, [1]],
  L: [0, -1, [1]],
  U: [1, 1, [1]],
  D: [1, -1, [1]],
  F: [2, 1, [1]],
  B: [2, -1, [1]],
  M: [0, -1, [0]],
  E: [1, -1, [0]],
  S: [2, 1, [0]],
  x: [0, 1, [1, 0, -1]],
  y: [1, 1, [1, 0, -1]],
  z: [2, 1, [1, 0, -1]],
};

/** Of a move as the package writes it, such as `Rw'`. */
export function motionOf(move: string): Motion {
  const [, letter = "", wide, amount] = /^(\w)(w?)([2']?)$/.exec(move) ?? [];
  const entry = LETTERS[letter];
  if (!entry) throw new Error(`the picture cannot show the move ${move}`);
  const [axis, end, layers] = entry;
  const quarters = amount === "2" ? 2 : amount === "'" ? -1 : 1;
  return {
    axis,
    layers: (wide ? [1, 0] : layers).map((layer) => layer * end),
    radians: (-end * quarters * Math.PI) / 2,
  };
}

/** `from`, moved `distance` in `direction`. */
export function moved(from: Vector, direction: Vector, distance: number): Vector {
  const at = (axis: Axis): number => from[axis] + direction[axis] * distance;
  return [at(0), at(1), at(2)];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function rotated([x, y, z]: Vector, axis: Axis, radians: number): Vector {
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  if (axis === 0) return [x, y * cos - z * sin, y * sin + z * cos];
  if (axis === 1) return [z * sin + x * cos, y, z * cos - x * sin];
  return [x * cos - y * sin, x * sin + y * cos, z];
}
