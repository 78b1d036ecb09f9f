/** The entry point in Node. */

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

import { defaultFolder, Folder } from "./node/folder.js";
import { start } from "./platform.js";

export * from "./api.js";

const bytes = await readFile(new URL("./wasm/nissy_bg.wasm", import.meta.url));

await start({
  module: await WebAssembly.compile(bytes),
  storage: (path) => new Folder(path ?? defaultFolder()),
  spawn(onReport, onError) {
    // Flags such as --input-type are for the program's own entry point, and would break this one.
    const worker = new Worker(new URL("./node/worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", onReport).on("error", onError);
    return {
      post(order) {
        worker.postMessage(order);
      },
      setBusy(isBusy) {
        worker[isBusy ? "ref" : "unref"]();
      },
      terminate: () => void worker.terminate(),
    };
  },
});
