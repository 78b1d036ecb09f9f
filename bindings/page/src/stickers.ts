// Colours, and the 54 places that they go on: the faces URFDLB, each row by row as on the net.

export const COLOUR_NAMES = {
  W: "white",
  Y: "yellow",
  G: "green",
  B: "blue",
  R: "red",
  O: "orange",
  "?": "blank",
} as const;

export type Colour = keyof typeof COLOUR_NAMES;
export type Stickers = readonly Colour[];

export const BLANK: Colour = "?";
export const COLOURS = Object.keys(COLOUR_NAMES) as readonly Colour[];
export const FACES = "URFDLB";
export const FACE_NAMES = ["Up", "Right", "Front", "Down", "Left", "Back"] as const;

/** The colours of the faces of a cube held with white on top and green in front. */
export const USUAL_SCHEME: readonly Colour[] = ["W", "R", "G", "Y", "O", "B"];
export const SOLVED: Stickers = USUAL_SCHEME.flatMap((colour) => Array<Colour>(9).fill(colour));

export const UNPAINTED: Stickers = SOLVED.map((colour, place) =>
  isCentre(place) ? colour : BLANK,
);

export function isColour(symbol: string): symbol is Colour {
  return Object.hasOwn(COLOUR_NAMES, symbol);
}

export function isCentre(place: number): boolean {
  return place % 9 === 4;
}

export function centres<T>(stickers: readonly T[]): T[] {
  return stickers.filter((_, place) => isCentre(place));
}

/** Gives each symbol the colour in `scheme` of the face that it stands for in `faces`. */
export function coloured(
  symbols: ArrayLike<string>,
  faces: ArrayLike<string>,
  scheme: readonly Colour[],
): Stickers {
  const order = Array.from(faces);
  return Array.from(symbols, (symbol) => scheme[order.indexOf(symbol)] ?? BLANK);
}

/** As text that the package reads, a word to a face. */
export function written(stickers: Stickers): string {
  return FACE_NAMES.map((_, face) => stickers.slice(9 * face, 9 * face + 9).join("")).join(" ");
}

/** Such as `Front face, top left`. */
export function placeName(place: number): string {
  const row = ["top", "middle", "bottom"][Math.floor((place % 9) / 3)];
  const column = ["left", "middle", "right"][place % 3];
  const where = isCentre(place) ? "centre" : [row, column].join(" ");
  return `${FACE_NAMES[Math.floor(place / 9)] ?? ""} face, ${where}`;
}
