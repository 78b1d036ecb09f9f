// The package fetches its WebAssembly as it is imported, and only a dynamic import can report that
// this failed.

import { find } from "./dom.ts";
import { explain } from "./words.ts";

try {
  await import("./app.ts");
  find("main", HTMLElement).inert = false;
} catch (error) {
  find("#problem", HTMLElement).textContent = `The solver did not load. ${explain(error)}`;
}
