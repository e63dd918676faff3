import { type Command, Engine, type Reply } from "./engine.js";
import type { BoggleResult, CheckResult, GridInput, Lexigrid, Puzzle, SearchResult, Text } from "./types.js";

export type * from "./types.js";

/** What this file reads of the options; the binding checks the rest. */
interface Options {
  onNote?: (note: string) => void;
  boards?: number;
  format?: string;
}

async function readWasm(): Promise<BufferSource> {
  const url = new URL("./lexigrid.wasm", import.meta.url);
  if (url.protocol === "file:") {
    const name = "node:fs/promises"; // not a literal, so that bundlers leave it alone
    const fs = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as typeof import("node:fs/promises");
    return fs.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url.href} (status ${response.status}); serve it beside the script`);
  return response.arrayBuffer();
}

/** The library reads rows of tiles as JSON. */
const asText = (grid: GridInput) => (Array.isArray(grid) ? JSON.stringify(grid) : grid);

/** Loads the engine. Its calls are synchronous, so a page should make the long ones from a worker. */
export async function load(): Promise<Lexigrid> {
  const engine = new Engine(await WebAssembly.compile(await readWasm()));

  function run<Result>(command: Command, options: Options | undefined, args: object): Reply<Result> {
    if (typeof (options ?? {}) !== "object") throw new Error("the options must be an object, such as { common: true }");
    const { onNote, ...rest } = options ?? {};
    const reply = engine.run<Result>(command, { ...rest, ...args });
    for (const note of reply.notes) onNote?.(note);
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply;
  }

  function roll(options?: Options) {
    const boards = run<BoggleResult[]>("roll", options, {}).result;
    return options?.boards ? boards : boards[0];
  }

  function make(words: Text, options?: Options) {
    const reply = run<Puzzle>("make", options, { words });
    return options?.format === "svg" ? reply.pages : reply.result;
  }

  return {
    boggle: (board, options) => run<BoggleResult>("boggle", options, { grid: asText(board) }).result,
    search: (grid, options) => run<SearchResult>("search", options, { grid: asText(grid) }).result,
    check: (board, claims, options) => run<CheckResult>("check", options, { grid: asText(board), claims }).result,
    roll: roll as Lexigrid["roll"],
    make: make as Lexigrid["make"],
  };
}
