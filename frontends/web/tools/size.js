import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const site = new URL("../../../build/web/site/", import.meta.url);

/**
 * The assets of a built site that every visit may need. The whole engine, and pdf.js, are fetched only when they are.
 * @param {string | URL} folder
 */
export const usualAssets = (folder) =>
  readdirSync(folder)
    .filter((name) => !/^(lexigrid-.*\.wasm$|pdf)/.test(name))
    .map((name) => `assets/${name}`);

/** The page and those assets, each gzipped as a server would. */
export function firstLoadBytes() {
  const files = ["index.html", ...usualAssets(new URL("assets", site))];
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, site))).length, 0);
}
