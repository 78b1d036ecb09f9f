// From the text in the box to stickers, and to either a cube to solve or what is wrong.

import { check, Cube, type Diagnosis, type Fault } from "nissy";
import { stickersOf, type Subject } from "./film.ts";
import {
  BLANK,
  centres,
  coloured,
  FACES,
  isColour,
  UNPAINTED,
  USUAL_SCHEME,
  written,
} from "./stickers.ts";
import type { Stickers } from "./stickers.ts";
import { explain, sentence } from "./words.ts";

/** The text goes in the link, so it has to be of a length that a link can have. */
const MAX_TEXT = 4000;

/** A cube as the user wrote it. */
export interface Entry {
  readonly text: string;
  readonly parentheses: "niss" | "group";
}

export interface Reading {
  /** `unreadable` text has no stickers, and `unfinished` stickers have blanks. */
  readonly status: Diagnosis["status"] | "unreadable" | "unfinished";
  readonly stickers: Stickers;
  /** If it can be solved. */
  readonly subject?: Subject;
  /** Why the text is unreadable, or how it was read if that is in doubt. */
  readonly notes: readonly string[];
  readonly faults: readonly Fault[];
  readonly repairs: Diagnosis["repairs"];
  readonly rearrangement?: string;
}

export function read(entry: Entry): Reading {
  try {
    if (entry.text.length > MAX_TEXT) throw new Error(`the text has over ${MAX_TEXT} characters`);
    if (/^\s*https?:/.test(entry.text)) throw new Error("links are not read: paste the scramble");
    return diagnose(...stickersIn(entry));
  } catch (error) {
    return {
      status: "unreadable",
      stickers: UNPAINTED,
      notes: [explain(error)],
      faults: [],
      repairs: [],
    };
  }
}

function stickersIn({ text, parentheses }: Entry): [Stickers, notes: string[]] {
  const { status, symbols: given } = check(text, { parentheses });
  const notes = status === "invalid" ? [] : Cube.parse(text, { parentheses }).notes.map(sentence);
  const upper = given.map((symbol) => symbol.toUpperCase());
  // Letter case counts where it is all that tells two centres apart.
  const isCased = new Set(centres(upper)).size < new Set(centres(given)).size;
  const symbols = isCased ? given : upper;
  const middles = centres(symbols);
  if (middles.every(isColour)) return [symbols.map((it) => (isColour(it) ? it : BLANK)), notes];
  if (middles.every((it) => it === BLANK || FACES.includes(it)))
    return [coloured(symbols, FACES, USUAL_SCHEME), notes];
  const note = "These symbols are drawn by their centres, with white on top and green in front.";
  return [coloured(given, centres(given), USUAL_SCHEME), [...notes, note]];
}

/** It is the colours that are checked, so that messages have the letters that the net shows. */
function diagnose(stickers: Stickers, notes: string[]): Reading {
  const { status, faults, repairs, rearrangement } = check(written(stickers));
  const reading = { status, stickers, notes, faults, repairs };
  if (stickers.includes(BLANK)) {
    // Pieces are known by the centres. Of the faults, keep those that no more paint can mend.
    const isFinal = (fault: Fault): boolean =>
      !centres(stickers).includes(BLANK) &&
      fault.stickers.length > 0 &&
      fault.stickers.every((place) => stickers[place] !== BLANK);
    const fillings = repairs.filter(({ changes }) =>
      changes.every(({ symbol }) => symbol !== BLANK),
    );
    return { ...reading, status: "unfinished", faults: faults.filter(isFinal), repairs: fillings };
  }
  if (status === "invalid" || status === "unsolvable") return { ...reading, rearrangement };
  return {
    ...reading,
    subject: { cube: Cube.parse(written(stickers)), scheme: centres(stickers) },
  };
}

/** The text of `subject` after `moves`: a longer scramble if that says it, or else stickers. */
export function followedBy(entry: Entry, subject: Subject, moves: string): string {
  const after = written(stickersOf({ ...subject, cube: subject.cube.apply(moves) }));
  const longer = `${entry.text.trim()}\n${moves}`;
  return written(read({ ...entry, text: longer }).stickers) === after ? longer : after;
}
