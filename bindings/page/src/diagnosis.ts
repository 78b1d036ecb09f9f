// Says under the net what is wrong with the stickers, and offers repairs.

import type { Repair } from "nissy";
import { button, create, find, setText } from "./dom.ts";
import type { Net } from "./net.ts";
import type { Reading } from "./reading.ts";
import { BLANK, COLOUR_NAMES, isColour, placeName, type Stickers } from "./stickers.ts";
import { counted, sentence } from "./words.ts";

const FAULTS_SHOWN = 5;
const REPAIRS_SHOWN = 4;

export function showDiagnosis(
  reading: Reading,
  net: Net,
  onRepair: (stickers: Stickers) => void,
): void {
  const { status, stickers, notes, faults, repairs, rearrangement } = reading;
  net.show(
    stickers,
    faults.flatMap((fault) => fault.stickers),
  );
  net.highlight([]);
  find("#cube", HTMLElement).ariaInvalid = String(status === "unreadable");
  showList("#notes", notes);

  const isBad = status === "unreadable" || faults.length > 0;
  find("#diagnosis", HTMLElement).dataset.tone = isBad ? "bad" : reading.subject ? "good" : "plain";
  setText(find("#verdict", HTMLElement), verdict(reading));

  // Faults of pieces say where to look, so they come before those of counts.
  const lines = faults
    .toSorted((a, b) => Math.sign(b.stickers.length) - Math.sign(a.stickers.length))
    .map(({ message }) =>
      sentence(
        message.replace(/'(.)'/g, (quoted, symbol: string) =>
          isColour(symbol) ? COLOUR_NAMES[symbol] : quoted,
        ),
      ),
    );
  const unshown = lines.splice(FAULTS_SHOWN).length;
  if (unshown > 0) lines.push(`And ${counted(unshown, "more fault")}.`);
  if (rearrangement !== undefined) lines.unshift(sentence(rearrangement));
  showList("#faults", lines);

  const buttons = repairs.slice(0, REPAIRS_SHOWN).map((repair) => {
    const element = button(
      () => {
        onRepair(repaired(stickers, repair));
        net.focus();
      },
      create("b", {}, "Repair: "),
      describe(repair),
    );
    const places = repair.changes.map((change) => change.sticker);
    for (const type of ["pointerenter", "focus"])
      element.addEventListener(type, () => net.highlight(places));
    for (const type of ["pointerleave", "blur"])
      element.addEventListener(type, () => net.highlight([]));
    return element;
  });
  find("#repairs", HTMLElement).replaceChildren(...buttons);
}

function verdict({ status, stickers }: Reading): string {
  switch (status) {
    case "solved":
      return "This cube is solved.";
    case "solvable":
      return "This cube can be solved.";
    case "unsolvable":
      return "This cube has all its pieces, but no moves can solve it.";
    case "invalid":
      return "These stickers make no cube.";
    case "unfinished":
      return `${counted(stickers.filter((colour) => colour === BLANK).length, "sticker")} left to paint.`;
    case "unreadable":
      return "The text is not a cube.";
  }
}

/** Leaves the same lines alone, as `setText` does. */
function showList(selector: string, lines: readonly string[]): void {
  const list = find(selector, HTMLElement);
  if (list.textContent !== lines.join(""))
    list.replaceChildren(...lines.map((line) => create("li", {}, line)));
}

function repaired(stickers: Stickers, { changes }: Repair): Stickers {
  return changes.reduce(
    (all, { sticker, symbol }) => (isColour(symbol) ? all.with(sticker, symbol) : all),
    stickers,
  );
}

function describe({ changes }: Repair): string {
  const parts = changes.map(
    ({ sticker, symbol }) =>
      `${isColour(symbol) ? COLOUR_NAMES[symbol] : symbol} on the ${placeName(sticker)}`,
  );
  return `paint ${parts.join(", and ")}`;
}
