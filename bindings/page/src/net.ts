// The net that stickers are painted on, and its palette.

import { create, find, setText } from "./dom.ts";
import {
  BLANK,
  COLOUR_NAMES,
  COLOURS,
  FACE_NAMES,
  isColour,
  placeName,
  SOLVED,
} from "./stickers.ts";
import type { Colour, Stickers } from "./stickers.ts";

/** The faces on each band of the net, as indices into URFDLB. */
const BANDS = [
  [undefined, 0],
  [4, 2, 1, 5],
  [undefined, 3],
];

/** The place at each row and column of the net. */
const GRID = BANDS.flatMap((band) =>
  [0, 3, 6].map((row) =>
    band.flatMap((face) =>
      [0, 1, 2].map((column) => (face === undefined ? face : 9 * face + row + column)),
    ),
  ),
);

/** Typing goes through a face row by row, and through the faces as they lie on the net. */
const TYPING_ORDER = BANDS.flat().flatMap((face) =>
  face === undefined ? [] : Array.from({ length: 9 }, (_, index) => 9 * face + index),
);

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Net {
  readonly #cells = SOLVED.map((_, place) => this.#createCell(place));
  readonly #counts = new Map<Colour, HTMLElement>();
  readonly #onPaint: (stickers: Stickers) => void;
  #stickers = SOLVED;
  #brush: Colour = "W";

  constructor(onPaint: (stickers: Stickers) => void) {
    this.#onPaint = onPaint;
    find("#palette", HTMLElement).append(...COLOURS.map((colour) => this.#createSwatch(colour)));
    const rows = GRID.map((places) => this.#createRow(places));
    find("#net", HTMLElement).append(
      ...BANDS.flatMap((band, index) => [captions(band), ...rows.slice(3 * index, 3 * index + 3)]),
    );
  }

  /** Shows `stickers`, with a mark on those at the places `faulty`. */
  show(stickers: Stickers, faulty: readonly number[]): void {
    this.#stickers = stickers;
    this.#cells.forEach((cell, place) => {
      const colour = stickers[place] ?? BLANK;
      const fault = faulty.includes(place);
      cell.dataset.colour = colour;
      cell.classList.toggle("faulty", fault);
      cell.ariaLabel = `${placeName(place)}: ${COLOUR_NAMES[colour]}${fault ? ", at fault" : ""}`;
      setText(cell, colour);
    });
    for (const [colour, element] of this.#counts) {
      const count = stickers.filter((other) => other === colour).length;
      element.classList.toggle("excess", colour !== BLANK && count > 9);
      setText(element, colour === BLANK ? String(count) : `${count}/9`);
    }
  }

  /** Points out the stickers at these places, and no others. */
  highlight(places: readonly number[]): void {
    this.#cells.forEach((cell, place) => cell.classList.toggle("pointed", places.includes(place)));
  }

  focus(): void {
    this.#cells.find((cell) => cell.tabIndex === 0)?.focus();
  }

  #createSwatch(colour: Colour): HTMLElement {
    const input = create("input", {
      type: "radio",
      name: "brush",
      "aria-label": COLOUR_NAMES[colour],
    });
    input.checked = colour === this.#brush;
    input.addEventListener("change", () => (this.#brush = colour));
    const count = create("small");
    this.#counts.set(colour, count);
    return create(
      "label",
      {},
      input,
      create("span", { class: "sticker", "data-colour": colour }, colour),
      count,
    );
  }

  #createRow(places: readonly (number | undefined)[]): HTMLElement {
    const cells = places.flatMap((place, column) => {
      const cell = place === undefined ? undefined : this.#cells[place];
      if (!cell) return [];
      cell.ariaColIndex = String(column + 1);
      // Every fourth track is the gap between two faces.
      cell.style.gridColumn = String(column + Math.floor(column / 3) + 1);
      return [cell];
    });
    return create("div", { role: "row" }, ...cells);
  }

  #createCell(place: number): HTMLElement {
    const tabindex = place === 0 ? "0" : "-1";
    const cell = create("button", { type: "button", role: "gridcell", class: "sticker", tabindex });
    cell.addEventListener("click", () => this.#paint(place, this.#brush));
    // A mouse paints as it drags. A finger does not, so that it can scroll the page.
    const drag = (event: PointerEvent): void => {
      const pressed = event.pointerType === "mouse" && event.buttons === 1;
      if (pressed && (event.type === "pointerdown" || cell.closest("#net:active")))
        this.#paint(place, this.#brush);
    };
    cell.addEventListener("pointerdown", drag);
    cell.addEventListener("pointerenter", drag);
    cell.addEventListener("focus", () => {
      for (const other of this.#cells) other.tabIndex = other === cell ? 0 : -1;
    });
    cell.addEventListener("keydown", (event) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!modified && this.#press(place, event.key)) event.preventDefault();
    });
    return cell;
  }

  /** Returns whether the key means something here. */
  #press(place: number, key: string): boolean {
    const arrow = ARROWS[key];
    const letter = key.toUpperCase();
    const typed = (by: number): number => TYPING_ORDER[TYPING_ORDER.indexOf(place) + by] ?? place;
    let next = place;
    if (arrow) {
      const row = GRID.findIndex((places) => places.includes(place));
      const column = GRID[row]?.indexOf(place) ?? 0;
      next = GRID[row + arrow[0]]?.[column + arrow[1]] ?? place;
    } else if (isColour(letter)) {
      this.#paint(place, letter);
      next = typed(1);
    } else if (key === "Backspace") {
      next = typed(-1);
      this.#paint(next, BLANK);
    } else if (key === "Delete") {
      this.#paint(place, BLANK);
    } else {
      return false;
    }
    this.#cells[next]?.focus();
    return true;
  }

  #paint(place: number, colour: Colour): void {
    if (this.#stickers[place] !== colour) this.#onPaint(this.#stickers.with(place, colour));
  }
}

function captions(band: readonly (number | undefined)[]): HTMLElement {
  const names = band.map((face) =>
    create("span", {}, face === undefined ? "" : (FACE_NAMES[face] ?? "")),
  );
  return create("div", { class: "captions", "aria-hidden": "true" }, ...names);
}
