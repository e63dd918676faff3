// Fetches the lists that tools/word-lists.js packs.
import digests from "@built/word-lists.json";
import type { Lang } from "../languages.js";
import { fetchAndKeep } from "./downloads.js";

function fetchPacked(code: Lang): Promise<Response> {
  const url = new URL(`../languages/${code}.words`, location.href).href;
  const digest = (digests as Partial<Record<Lang, string>>)[code] ?? "";
  return fetchAndKeep(url, digest, () => fetch(url, { integrity: `sha256-${digest}`, cache: "no-cache" }));
}

export async function fetchWordList(code: Lang): Promise<Uint8Array> {
  const { body } = await fetchPacked(code);
  if (!body) throw new Error("no such file");
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
