// The other side of binding/exports.cpp.
import type { NamedFile, Picture } from "./inputs.js";
import { unpackWords } from "./packed-words.js";
import type { Cell, Message, Reply, Trace } from "./results.js";
import type { Table } from "./table.js";

export type Command = keyof Table;

/** A reply, with what the call wrote: `results` if that is JSON, `bytes` if it is DOCX, and otherwise `text`. */
export interface Outcome<Result> extends Reply {
  results: Result[];
  text?: string;
  bytes?: Uint8Array<ArrayBuffer>;
  errors: Message[];
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  lexigrid_add_buffer(size: number): number;
  lexigrid_run(freshSeed: number): void;
  lexigrid_path(cells: number): number;
  lexigrid_trace(): void;
  lexigrid_answer(part: number): number;
  lexigrid_answer_size(part: number): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The library uses no files or environment, but the C library under it imports a few calls regardless. */
function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      // Expat asks the time only to salt its hash.
      if (["emscripten_notify_memory_growth", "clock_time_get"].includes(name) || name.startsWith("environ_")) return 0;
      throw new Error(`the engine called ${name}`);
    };
  }
  return { ...imports, lexigrid: { seconds: () => performance.now() / 1000 } };
}

const isPicture = (value: unknown): value is Picture =>
  typeof value === "object" && value !== null && "width" in value && "data" in value;

const isNamedFile = (value: unknown): value is NamedFile =>
  typeof value === "object" && value !== null && "name" in value && "bytes" in value;

/** The command's name, its arguments in JSON, then each file that they refer to by number. */
function toBuffers(command: Command, args: object): Uint8Array[] {
  const files: Uint8Array[] = [];
  const plain = (value: unknown): unknown => {
    if (typeof value === "string") return decoder.decode(encoder.encode(value)); // mends half a surrogate pair
    if (typeof value === "number" || typeof value === "boolean") return value;
    if (Array.isArray(value)) return value.map(plain);
    if (value instanceof ArrayBuffer) return plain(new Uint8Array(value));
    if (isPicture(value)) return { width: value.width, height: value.height, data: plain(value.data) };
    if (isNamedFile(value)) return { ...(plain(value.bytes) as object), name: plain(value.name) };
    if (!ArrayBuffer.isView(value)) return null;
    return { file: files.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) - 1 };
  };
  const given = Object.entries(args).filter(([, value]) => value !== undefined && value !== null);
  const plainOrRecord = (name: string, value: unknown) =>
    plain(value) ?? (name === "game" ? JSON.stringify(value) : null);
  const json = JSON.stringify(Object.fromEntries(given.map(([name, value]) => [name, plainOrRecord(name, value)])));
  return [encoder.encode(command), encoder.encode(json), ...files];
}

const [WRITTEN, REPLY, WORDS, NUMBERS] = [0, 1, 2, 3];

const bytesOf = (wasm: Exports, part: number) =>
  new Uint8Array(wasm.memory.buffer, wasm.lexigrid_answer(part), wasm.lexigrid_answer_size(part));
const textOf = (wasm: Exports, part: number) => decoder.decode(bytesOf(wasm, part));

export class Engine {
  readonly #module: WebAssembly.Module;
  #exports: Exports | undefined;
  /** The arguments of the `trace` whose board the module holds. */
  #inPlay: object | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Bad input comes back as the outcome's `errors`. */
  run<Result>(command: Command, args: object): Outcome<Result> {
    const buffers = toBuffers(command, args);
    const outcome = this.#ask((wasm): Outcome<Result> => {
      for (const bytes of buffers) {
        const address = wasm.lexigrid_add_buffer(bytes.length);
        new Uint8Array(wasm.memory.buffer).set(bytes, address);
      }
      wasm.lexigrid_run(Math.floor(Math.random() * 2 ** 32));
      const reply = { errors: [], ...(JSON.parse(textOf(wasm, REPLY)) as Reply) };
      if (reply.written === "docx") return { ...reply, results: [], bytes: bytesOf(wasm, WRITTEN).slice() };
      const text = textOf(wasm, WRITTEN);
      if (reply.written !== "json") return { ...reply, results: [], text };
      const lines = text.split("\n").slice(0, -1);
      const results = lines.map((line) => JSON.parse(line) as Result);
      if (wasm.lexigrid_answer_size(WORDS) > 0) {
        const numbers = new Int32Array(
          wasm.memory.buffer,
          wasm.lexigrid_answer(NUMBERS),
          wasm.lexigrid_answer_size(NUMBERS) / 4,
        );
        Object.assign(results[0] ?? {}, { words: unpackWords(textOf(wasm, WORDS), numbers) });
      }
      return { ...reply, results };
    });
    if (command === "trace") this.#inPlay = outcome.errors.length > 0 ? undefined : args;
    return outcome;
  }

  /** Judges a path on the board of a `trace` that has succeeded with `args`, which is set again if another has been since. */
  trace(args: object, path: readonly Cell[]): Trace {
    if (this.#inPlay !== args) this.run("trace", args);
    return this.#ask((wasm) => {
      const address = wasm.lexigrid_path(path.length);
      const cells = new Int32Array(wasm.memory.buffer, address, 2 * path.length);
      path.forEach((cell, step) => {
        cells.set(cell, 2 * step);
      });
      wasm.lexigrid_trace();
      return JSON.parse(textOf(wasm, WRITTEN)) as Trace;
    });
  }

  #ask<Answer>(call: (wasm: Exports) => Answer): Answer {
    const wasm = (this.#exports ??= this.#start());
    try {
      return call(wasm);
    } catch (cause) {
      this.#exports = this.#inPlay = undefined; // its memory can no longer be trusted, so the next call starts afresh
      throw new Error("the engine stopped, most likely for lack of memory; try a smaller job", { cause });
    }
  }

  #start(): Exports {
    const wasm = new WebAssembly.Instance(this.#module, importsOf(this.#module)).exports as unknown as Exports;
    wasm._initialize();
    return wasm;
  }
}
