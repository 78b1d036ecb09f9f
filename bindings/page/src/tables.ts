// The list of the tables that are kept in the browser.

import { create, find, setText } from "./dom.ts";
import { bytesOf, engines } from "./search.ts";
import { size } from "./words.ts";

export async function showTables(): Promise<void> {
  // An engine holds by itself any table that the browser refused to keep.
  const lists = await Promise.all(Object.values(engines).map((engine) => engine.tables()));
  const tables = [...new Map(lists.flat().map((table) => [table.name, table])).values()];
  setText(find("#kept-size", HTMLElement), tables.length > 0 ? size(bytesOf(tables)) : "none");
  find("#kept", HTMLElement).replaceChildren(
    ...tables.map(({ name, bytes }) =>
      create("li", {}, create("span", {}, name), " ", size(bytes)),
    ),
  );
}

export async function clearTables(): Promise<void> {
  for (const engine of Object.values(engines)) {
    engine.close();
    for (const { name } of await engine.tables()) await engine.removeTable(name);
  }
  await showTables();
}
