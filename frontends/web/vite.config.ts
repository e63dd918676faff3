import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path("site"),
  base: "./", // so that any folder of any file host can serve it
  appType: "mpa",
  resolve: { alias: { "@built": path("../../build/web") } },
  worker: { format: "es" },
  build: {
    target: ["chrome111", "firefox125", "safari16.4"],
    outDir: path("../../build/web/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 700, // PDFKit, which is fetched only to save a PDF
    license: { fileName: "bundled.txt" }, // of each package that is in a script, for the notices
  },
});
