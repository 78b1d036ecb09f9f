import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that any folder of any host will do.
  base: "./",
  appType: "mpa",
  // The Content-Security-Policy allows no data: address.
  build: { assetsInlineLimit: 0, target: "es2022" },
  worker: { format: "es" },
});
