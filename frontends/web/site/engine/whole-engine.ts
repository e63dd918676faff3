// The engine with its Strands solver and its readers of pictures, office files, Markdown, YAML and gzip, which the page's first
// load does without.
import url from "@built/wasm/lexigrid.wasm?url";
import { Engine } from "../../package/engine.js";
import { fetchAndKeep } from "./downloads.js";

export async function fetchWholeEngine(): Promise<Engine> {
  const response = await fetchAndKeep(new URL("lexigrid.wasm", location.href).href, url, () => fetch(url));
  return new Engine(await WebAssembly.compile(await response.arrayBuffer()));
}
