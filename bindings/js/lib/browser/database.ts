/** Tables as blobs in IndexedDB. */

import type { Storage } from "../platform.js";
import type { Kept, Made } from "../protocol.js";

const STORE = "tables";

interface Row {
  name: string;
  table: unknown;
}

export class Database implements Storage {
  readonly #name: string;
  /** Those that the browser refused. They last as long as the page, and so outlive a worker. */
  readonly #refused = new Map<string, Blob>();

  constructor(name: string) {
    this.#name = name;
  }

  async list(): Promise<Map<string, Kept>> {
    const rows = this.#transact("readonly", (store) => store.getAll() as IDBRequest<Row[]>);
    const kept = new Map<string, Kept>();
    const refused = Array.from(this.#refused, ([name, table]) => ({ name, table }));
    for (const { name, table } of [...(await rows.catch(() => [])), ...refused]) {
      if (table instanceof Blob) kept.set(name, { bytes: table.size, place: table });
    }
    return kept;
  }

  /** Nothing else uses the database, so a table that could not serve is always replaced. */
  async put({ name, blob: table }: Made): Promise<void> {
    this.#refused.set(name, table);
    await this.#transact("readwrite", (store) => store.put({ name, table } satisfies Row));
    this.#refused.delete(name);
  }

  async remove(name: string): Promise<void> {
    const wasRefused = this.#refused.delete(name);
    await this.#transact("readwrite", (store) => store.delete(name)).catch((error: unknown) => {
      if (!wasRefused) throw error;
    });
  }

  /** The database is open only meanwhile, so that nothing has to wait to delete it. */
  async #transact<T>(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T> {
    const database = await new Promise<IDBDatabase>((resolve, reject) => {
      const opening = indexedDB.open(this.#name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
      opening.onsuccess = () => {
        resolve(opening.result);
      };
      opening.onerror = () => {
        reject(opening.error ?? new Error("IndexedDB did not open"));
      };
    });
    try {
      const transaction = database.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => {
          reject(transaction.error ?? new Error("IndexedDB gave up"));
        };
      });
      return request.result;
    } finally {
      database.close();
    }
  }
}
