/** The worker in Node. */

import { closeSync, openSync, readSync } from "node:fs";
import { parentPort } from "node:worker_threads";

import type { Host } from "../host.js";
import type { Order } from "../protocol.js";
import { serve } from "../serve.js";

const host: Host = {
  post: (report) => parentPort?.postMessage(report),
  read({ place }, offset, piece) {
    const file = openSync(place as string, "r");
    try {
      for (let done = 0; done < piece.length;) {
        const count = readSync(file, piece, done, piece.length - done, offset + done);
        if (count === 0) throw new Error("the file has shrunk");
        done += count;
      }
    } finally {
      closeSync(file);
    }
  },
};

parentPort?.on("message", (order: Order) => {
  serve(host, order);
});
