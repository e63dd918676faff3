import { type Command, Engine } from "./engine.js";
import { LexigridError } from "./error.js";
import type { BoardInPlay, Cell, Lexigrid, Listening, Message, Noted } from "./types.js";

export { LexigridError };
export type * from "./types.js";

/** Where lexigrid.wasm is, or its bytes. */
export type WasmSource = string | URL | ArrayBuffer | ArrayBufferView;

/** What this file reads of the options; the engine checks the rest. */
type Options = Listening | undefined;

async function readWasm(source: WasmSource): Promise<BufferSource> {
  if (typeof source !== "string" && !(source instanceof URL)) return source as BufferSource;
  const base = typeof location === "undefined" ? undefined : location.href;
  const isPath = typeof source === "string" && base === undefined && !URL.canParse(source);
  const place = isPath ? source : new URL(source, base);
  if (typeof place === "string" || place.protocol === "file:") {
    const name = "node:fs/promises"; // not a literal, so that bundlers leave it alone
    const fs = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as typeof import("node:fs/promises");
    return fs.readFile(place);
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`${place.href} gives status ${response.status}`);
  // A development server answers an unknown address with its home page.
  if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error(`${place.href} is a web page`);
  return response.arrayBuffer();
}

async function compile(source: WasmSource | undefined): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await readWasm(source ?? new URL("./lexigrid.wasm", import.meta.url)));
  } catch (cause) {
    const advice = 'give load() the URL or the bytes of "lexigrid/lexigrid.wasm"';
    throw new Error(`cannot load the engine: ${(cause as Error).message}; ${advice}`, { cause });
  }
}

/** They are not enumerable, so a result still compares and saves as the program's JSON does. */
function withNotes<Result extends object>(result: Result, notes: readonly Message[]): Noted<Result> {
  return Object.defineProperty(result, "notes", { value: notes, writable: true, configurable: true }) as Noted<Result>;
}

/**
 * Loads the engine, by default from beside this script. Its calls are synchronous, so a page should make the long ones
 * from a worker.
 */
export async function load(wasm?: WasmSource): Promise<Lexigrid> {
  const engine = new Engine(await compile(wasm));

  function run(command: Command, options: Options, args: object): unknown {
    if (typeof (options ?? {}) !== "object") throw new Error("the options must be an object, such as { common: true }");
    const { onNote, ...rest } = options ?? {};
    const { results, text, bytes, pages, several, notes, errors } = engine.run<object>(command, { ...rest, ...args });
    for (const note of notes) onNote?.(note.text, note);
    for (const holder of [...results, pages ?? results]) withNotes(holder, notes);
    const result = pages ?? bytes ?? text ?? (several ? results : results[0]);
    if (errors[0]) throw new LexigridError(errors[0], result, notes, errors);
    return result;
  }

  function play(board: unknown, options: Options): Noted<BoardInPlay> {
    const { grid, notes } = run("trace", options, { grid: board }) as Noted<BoardInPlay>;
    const args = structuredClone({ ...options, onNote: undefined, grid: board }); // the caller may change its own
    const isCell = (cell: unknown) =>
      Array.isArray(cell) && cell.length === 2 && cell.every((place) => place === (place | 0));
    const inPlay = {
      grid,
      trace(path: readonly Cell[]) {
        if (Array.isArray(path) && path.every(isCell)) return engine.trace(args, path);
        const text = "path must be an array of [row, col] pairs";
        throw new LexigridError({ id: "bad-path", kind: "bad-option", option: "path", text, parts: [{ text }] });
      },
    };
    return withNotes(inPlay, notes);
  }

  return {
    boggle: (grid: unknown, options: Options) => run("boggle", options, { grid }),
    search: (grid: unknown, options: Options) => run("search", options, { grid }),
    strands: (grid: unknown, options: Options) => run("strands", options, { grid }),
    check: (grid: unknown, claims: unknown, options: Options) => run("check", options, { grid, claims }),
    trace: (grid: unknown, path: unknown, options: Options) => run("trace", options, { grid, path }),
    play,
    score: (boards: unknown, options: Options) => run("score", options, { boards }),
    roll: (options: Options) => run("roll", options, {}),
    best: (options: Options) => run("best", options, {}),
    prove: (options: Options) => run("prove", options, {}),
    make: (words: unknown, options: Options) => run("make", options, { words }),
    read: (grid: unknown, options: Options) => run("read", options, { grid }),
    languages: (options: Options) => run("languages", options, {}),
  } satisfies Record<Command | "play", unknown> as Lexigrid;
}
