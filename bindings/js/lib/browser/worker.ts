/** The worker in browsers. */

import type { Host } from "../host.js";
import type { Order } from "../protocol.js";
import { serve } from "../serve.js";

/** Only workers have it. A search asks for a table in mid-call, and cannot wait for a promise. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const host: Host = {
  post(report) {
    postMessage(report);
  },
  read({ place }, offset, piece) {
    const slice = (place as Blob).slice(offset, offset + piece.length);
    piece.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(slice)));
  },
};

onmessage = ({ data }: MessageEvent<Order>) => {
  serve(host, data);
};
