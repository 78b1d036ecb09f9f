// A cube as 54 stickers, which shares nothing with the package or with the page's geometry.
// Three moves are written out, and the others are made of them.

export const SOLVED = ["W", "R", "G", "Y", "O", "B"].map((colour) => colour.repeat(9)).join("");

const pick = (face: string, order: string) => Array.from(order, (at) => face[Number(at)]).join("");
const clockwise = (face: string) => pick(face, "630741852");
const half = (face: string) => pick(face, "876543210");
const anticlockwise = (face: string) => pick(face, "258147036");
const topRow = (from: string, onto: string) => from.slice(0, 3) + onto.slice(3);

type Faces = [string, string, string, string, string, string];

const BASIC: Record<string, (faces: Faces) => Faces> = {
  U: ([u, r, f, d, l, b]) => [
    clockwise(u),
    topRow(b, r),
    topRow(r, f),
    d,
    topRow(f, l),
    topRow(l, b),
  ],
  y: ([u, r, f, d, l, b]) => [clockwise(u), b, r, anticlockwise(d), f, l],
  x: ([u, r, f, d, l, b]) => [f, clockwise(r), d, half(b), anticlockwise(l), half(u)],
};

const DERIVED: Record<string, string> = {
  z: "x y x'",
  D: "x2 U x2",
  F: "x U x'",
  B: "x' U x",
  R: "y F y'",
  L: "y' F y",
  M: "R L' x'",
  E: "U D' y'",
  S: "F' B z",
  Rw: "L x",
  Lw: "R x'",
  Uw: "D y",
  Dw: "U y'",
  Fw: "B z",
  Bw: "F z'",
};

export const MOVES = Object.keys({ ...BASIC, ...DERIVED }).flatMap((base) => [
  base,
  `${base}2`,
  `${base}'`,
]);

export const split = (moves: string) => moves.split(/\s+/).filter(Boolean);
export const faces = (stickers: string) => stickers.match(/.{9}/g) as Faces;

export function apply(moves: string, stickers = SOLVED): string {
  for (const move of split(moves)) {
    const base = move.replace(/[2']$/, "");
    const [basic, derived] = [BASIC[base], DERIVED[base]];
    for (let left = move.endsWith("'") ? 3 : move.endsWith("2") ? 2 : 1; left > 0; left--) {
      if (basic) stickers = basic(faces(stickers)).join("");
      else if (derived) stickers = apply(derived, stickers);
      else throw new Error(`not a move: ${move}`);
    }
  }
  return stickers;
}

export function invert(moves: string): string {
  const undo = (move: string) => (move.endsWith("2") ? move : `${move}'`.replace("''", ""));
  return split(moves).reverse().map(undo).join(" ");
}

export const isSolved = (stickers: string) =>
  faces(stickers).every((face) => new Set(face).size === 1);

/** Whether the sticker at `place` has the colour of its face's centre. */
const matches = (stickers: string, place: number) =>
  stickers[place] === stickers[place - (place % 9) + 4];

export const hasCross = (stickers: string) =>
  [28, 30, 32, 34, 16, 25, 43, 52].every((place) => matches(stickers, place));

/** Edges are oriented on F/B if U/D colours, or else F/B colours, face U/D, or else F/B. */
export function hasEoOnFb(stickers: string): boolean {
  const edges = [
    [1, 46],
    [3, 37],
    [5, 10],
    [7, 19],
    [28, 25],
    [30, 43],
    [32, 16],
    [34, 52],
    [21, 41],
    [23, 12],
    [48, 14],
    [50, 39],
  ] as const;
  const rank = (place: number) =>
    [2, 0, 1][faces(stickers).findIndex((face) => face[4] === stickers[place]) % 3] ?? NaN;
  return edges.every(([first, second]) => rank(first) > rank(second));
}
