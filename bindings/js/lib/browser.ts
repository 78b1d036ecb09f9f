/** The entry point in browsers. It needs no bundler, and suits those that follow `new URL`. */

import { Database } from "./browser/database.js";
import { start } from "./platform.js";
import type { Report } from "./protocol.js";

export * from "./api.js";

const response = await fetch(new URL("./wasm/nissy_bg.wasm", import.meta.url));
if (!response.ok) throw new Error(`${response.url} gave the status ${String(response.status)}`);

await start({
  // Not as a stream, which would need the host to know the file's media type.
  module: await WebAssembly.compile(await response.arrayBuffer()),
  storage: (name) => new Database(name ?? "nissy"),
  spawn(onReport, onError) {
    const worker = new Worker(new URL("./browser/worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      onReport(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      onError(event.message || "its script did not load");
    };
    return {
      post(order) {
        worker.postMessage(order);
      },
      setBusy: () => undefined,
      terminate() {
        worker.terminate();
      },
    };
  },
});
