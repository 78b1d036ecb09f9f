// Plays a film on the two pictures: the buttons, the slider, and the moves as a row of buttons.

import { announce, button, find, onClick, setText } from "./dom.ts";
import type { Film, Frame } from "./film.ts";
import { motionOf } from "./geometry.ts";
import { BACK, FRONT, Picture } from "./picture.ts";
import { SOLVED } from "./stickers.ts";

/** The time of one move at the normal speed, and the share of it that is a rest. */
const MOVE_MS = 620;
const REST = 0.2;

export class Player {
  readonly #pictures = [
    new Picture(find("#front", SVGSVGElement), FRONT),
    new Picture(find("#back", SVGSVGElement), BACK),
  ];
  readonly #controls = find("#player", HTMLFieldSetElement);
  readonly #play = find("#play", HTMLButtonElement);
  readonly #scrub = find("#scrub", HTMLInputElement);
  readonly #speed = find("#speed", HTMLSelectElement);
  readonly #moves = find("#moves", HTMLElement);
  readonly #now = find("#now", HTMLElement);
  readonly #side = find("#side", HTMLElement);
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  #film: Film = [{ stickers: SOLVED, inverse: false }];
  #buttons: HTMLButtonElement[] = [];
  /** The frame on show. It has a fraction during a turn, and moves towards `#target`. */
  #position = 0;
  #target = 0;
  #playing = false;
  #animation = 0;

  constructor() {
    const step = (by: number): void => {
      this.#go(this.#current + by);
      announce(this.#describe(this.#target));
    };
    onClick("#first", () => step(-Infinity));
    onClick("#previous", () => step(-1));
    onClick("#next", () => step(1));
    onClick("#last", () => step(Infinity));
    onClick("#play", () => this.#toggle());
    this.#scrub.addEventListener("input", () => this.#go(this.#scrub.valueAsNumber));
    this.#moves.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      if (by === undefined || event.altKey) return;
      event.preventDefault();
      this.#go(this.#current + by);
      this.#buttons[Math.max(0, this.#target - 1)]?.focus();
    });
  }

  /** Whether someone may be following the moves, on a cube in their hands. */
  get isUnderWay(): boolean {
    return this.#target > 0;
  }

  load(film: Film): void {
    cancelAnimationFrame(this.#animation);
    this.#film = film;
    this.#position = this.#target = 0;
    this.#playing = false;
    this.#buttons = film.slice(1).map((frame, index) => {
      const element = button(() => this.#go(index + 1), label(frame));
      element.ariaLabel = this.#describe(index + 1);
      element.classList.toggle("inverse", frame.inverse);
      return element;
    });
    this.#moves.replaceChildren(...this.#buttons);
    this.#moves.hidden = this.#controls.disabled = this.#end === 0;
    this.#scrub.max = String(this.#end);
    this.#draw();
  }

  get #end(): number {
    return this.#film.length - 1;
  }

  /** The frame that the controls point at. */
  get #current(): number {
    return this.#playing ? Math.ceil(this.#position) : this.#target;
  }

  #toggle(): void {
    if (this.#playing) {
      this.#go(this.#current);
    } else {
      if (this.#target === this.#end) this.#position = 0;
      this.#playing = true;
      this.#animate(this.#end);
    }
  }

  /** A far frame is reached by a jump, and then one turn. */
  #go(frame: number): void {
    const target = Math.min(Math.max(frame, 0), this.#end);
    const reach = this.#reducedMotion.matches || Math.abs(frame) === Infinity ? 0 : 1;
    this.#position = Math.min(Math.max(this.#position, target - reach), target + reach);
    this.#playing = false;
    this.#animate(target);
  }

  #animate(target: number): void {
    cancelAnimationFrame(this.#animation);
    this.#target = target;
    let before = performance.now();
    const tick = (): void => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not skip moves when it comes back.
      const stride = (Math.min(now - before, 100) * Number(this.#speed.value)) / MOVE_MS;
      before = now;
      const left = target - this.#position;
      this.#position =
        Math.abs(left) <= stride ? target : this.#position + Math.sign(left) * stride;
      if (this.#position === target) this.#playing = false;
      else this.#animation = requestAnimationFrame(tick);
      this.#draw();
    };
    tick();
  }

  #draw(): void {
    const index = this.#reducedMotion.matches
      ? Math.ceil(this.#position)
      : Math.floor(this.#position);
    const { stickers, inverse } = this.#film[index] ?? this.#film[0];
    const move = this.#position > index ? this.#film[index + 1]?.move : undefined;
    const motion = move === undefined ? undefined : motionOf(move);
    for (const picture of this.#pictures)
      picture.draw(stickers, motion, eased(this.#position - index));

    const current = this.#current;
    this.#buttons.forEach((element, at) => {
      element.ariaCurrent = at + 1 === current ? "step" : null;
      element.classList.toggle("made", at + 1 < current);
      element.tabIndex = at + 1 === Math.max(current, 1) ? 0 : -1;
    });
    this.#scrub.valueAsNumber = current;
    this.#scrub.ariaValueText = this.#describe(current);
    this.#play.ariaLabel = this.#playing ? "Pause" : "Play";
    this.#play.classList.toggle("playing", this.#playing);
    this.#side.hidden = !inverse;
    // While a move is being taken back, that is the one to name.
    const named = Math.ceil(this.#position);
    setText(this.#now, named === 0 ? "" : label(this.#film[named]));
  }

  #describe(index: number): string {
    if (index === 0) return "At the start";
    const move = this.#film[index]?.move;
    if (move === undefined) return "NISS: switch to the inverse cube";
    const moves = (frames: readonly Frame[]): number => frames.filter((frame) => frame.move).length;
    const spoken = move.replace("w", " wide").replace("'", " prime");
    return `Move ${moves(this.#film.slice(0, index + 1))} of ${moves(this.#film)}: ${spoken}`;
  }
}

function label(frame: Frame | undefined): string {
  return frame?.move ?? "NISS";
}

/** How much of a turn is made after that share of its time. */
function eased(time: number): number {
  const turning = Math.min(1, time / (1 - REST));
  return turning * turning * (3 - 2 * turning);
}
