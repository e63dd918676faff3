import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const site = new URL("../../build/web/site/", import.meta.url);

/** The page and all its assets, each gzipped as a server would. No visit needs more. */
export function firstLoadBytes() {
  const files = ["index.html", ...readdirSync(new URL("assets", site)).map((name) => `assets/${name}`)];
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, site))).length, 0);
}
