import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path("site"),
  base: "./", // so that any folder of any file host can serve it
  appType: "mpa",
  resolve: { alias: { "@wasm": path("../build/web/wasm") } },
  worker: { format: "es" },
  build: { outDir: path("../build/web/site"), emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
});
