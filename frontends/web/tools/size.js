import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const site = new URL("../../../build/web/site/", import.meta.url);

/**
 * The assets of a built site that every visit may need. The whole engine, what reads and writes PDF, and the page's words
 * in another language are fetched only when they are.
 * @param {string | URL} folder
 */
export const usualAssets = (folder) =>
  readdirSync(folder)
    .filter((name) => !/^(lexigrid-.*\.wasm$|pdf|noto-|.*\.json$)/.test(name))
    .map((name) => `assets/${name}`);

/** The page and those assets, each gzipped as a server would. */
export function firstLoadBytes() {
  const files = ["index.html", ...usualAssets(new URL("assets", site))];
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, site))).length, 0);
}
