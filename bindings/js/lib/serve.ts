import { type Host, withHost } from "./host.js";
import type { Order } from "./protocol.js";
import { initSync, run } from "./wasm/nissy.js";

/** Does one order in a worker. The instance, and the tables in it, stay for the next. */
export function serve(host: Host, order: Order): void {
  initSync({ module: order.module });
  withHost(host, order, run);
}
