// The tarball, installed in a folder of its own as a user would have it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export function installPackage(): string {
  const folder = mkdtempSync(join(tmpdir(), "lexigrid-"));
  const tarball = readdirSync(path("../../../build/web")).find((name) => name.endsWith(".tgz")) ?? "";
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  execFileSync("npm", ["install", "--offline", "--silent", path(`../../../build/web/${tarball}`)], { cwd: folder });
  return folder;
}

/** The check that scripts/release makes of the licences in `place`. */
export function checkTerms(kind: "wasm" | "site", place: string) {
  const script = 'source "$0/setup.sh"; source "$0/terms.sh"; "expect_terms_of_$1" "$2"';
  const args = ["--norc", "-euo", "pipefail", "-c", script, path("../../../scripts/lib"), kind, place];
  const { status, stderr } = spawnSync("bash", args, { encoding: "utf8" });
  return { status, stderr };
}
