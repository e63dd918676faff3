// Writes the built site's service worker, with the list of its files. Other languages' words are kept when first used.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const NAME = "service-worker.js";
const site = process.argv[2] ?? fileURLToPath(new URL("../../build/web/site", import.meta.url));

const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((url) => url !== NAME && !url.startsWith("languages") && statSync(join(site, url)).isFile())
  .sort()
  .map((url) => {
    const digest = createHash("sha256")
      .update(readFileSync(join(site, url)))
      .digest("base64");
    // An asset's name changes with its content, so the copy that the browser has just fetched will do.
    return { url, revision: url.startsWith("assets/") ? null : digest, integrity: `sha256-${digest}` };
  });

buildSync({
  entryPoints: [fileURLToPath(new URL("../site/offline/service-worker.ts", import.meta.url))],
  outfile: join(site, NAME),
  bundle: true,
  minify: true,
  target: "es2022",
  define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
});
