// What the worker does for the page. Answers stay small, as a large one would hold up the page while it arrived.
import type { Command, Engine, Outcome } from "../../package/engine.js";
import type { Table } from "../../package/table.js";
import type * as api from "../../package/types.js";
import type { Lang } from "../languages.js";
import { isDrawable, type Kind, sameSize, sizeOf } from "../model.js";
import { topologyOf } from "../topology.js";
import { oneAtATime } from "./downloads.js";
import { Failure } from "./failure.js";
import { pixelsOf } from "./pixels.js";
import { fetchWholeEngine } from "./whole-engine.js";
import { fetchWordList } from "./word-lists.js";

const SILHOUETTE_PIXELS = 1_000_000;

/** A word on a board, or a match in a word search. */
export interface Find {
  word: string;
  length: number;
  points?: number;
  common?: boolean;
  bonus?: boolean;
  spangram?: boolean;
  /** A path; or a line's two ends. */
  cells: api.Cell[];
}

export interface Question {
  kind: Kind;
  grid: api.Text;
  options: api.BoggleOptions & api.SearchOptions & api.StrandsOptions;
  /** While this stays the same, so do the fields above, and the last solve is used again. */
  revision?: number;
  filter?: string;
  byScore?: boolean;
  limit?: number;
}

interface PictureQuestion {
  file: Blob;
  /** In pixels, as its header gives them. */
  width: number;
  height: number;
  options: api.ReadOptions;
}

interface Results {
  boggle: api.BoggleResult;
  search: api.SearchResult;
  strands: api.StrandsResult;
  read: api.Reading;
  check: api.CheckResult;
  trace: api.Trace;
  roll: api.BoggleResult;
  make: api.Puzzle;
}

function findsIn(result: Results[Kind]): Find[] {
  if ("solutions" in result) {
    const words = result.solutions[0]?.words ?? [];
    return words.map(({ word, path, spangram }) => ({ word, length: path.length, spangram, cells: path }));
  }
  if ("matches" in result) {
    return result.matches.map(({ word, length, start, end, path }) => ({ word, length, cells: path ?? [start, end] }));
  }
  return result.words.map(({ word, points, length, common, bonus, path }) => {
    return { word, points, length, common, bonus, cells: path };
  });
}

/** A language's words, or the whole engine. */
export type Download = Lang | "engine";

/** As in the filter, where "é" and "E" are alike. */
const bare = (text: string) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

export function jobsOf(lean: Engine, waitFor: <Value>(what: Download, download: Promise<Value>) => Promise<Value>) {
  let engine = lean;
  let list: { lang: Lang; words: Uint8Array } | undefined;
  const fetchEngine = oneAtATime(fetchWholeEngine);
  const fetchList = oneAtATime(fetchWordList);

  async function runOnEitherEngine<Result>(command: Command, args: object): Promise<Outcome<Result>> {
    const reply = engine.run<Result>(command, args);
    const isBeyondLean = ["no-document-reader", "no-picture-reader", "unknown-command"].includes(
      reply.errors[0]?.id ?? "",
    );
    if (engine !== lean || !isBeyondLean) return reply;
    engine = await waitFor("engine", fetchEngine(undefined));
    return engine.run<Result>(command, args);
  }

  /** The engine knows when a language's list is needed, and asks for it. */
  async function runWithList<Result>(command: Command, args: object): Promise<Outcome<Result>> {
    const reply = await runOnEitherEngine<Result>(command, args);
    if (reply.errors[0]?.option !== "langDict") return reply;
    const { lang } = args as { lang: Lang };
    if (list?.lang !== lang) list = { lang, words: await waitFor(lang, fetchList(lang)) };
    return engine.run<Result>(command, { ...args, langDict: list.words });
  }

  async function run<Name extends keyof Results, Result = Results[Name]>(command: Name, args: object) {
    const { results, notes, pages = [], bytes, errors } = await runWithList<Result>(command, args);
    if (errors.length > 0) throw new Failure(errors);
    // Each view says in its own words that a result is incomplete.
    return {
      result: results[0] as Result,
      results,
      notes: notes.filter(({ kind }) => kind !== "work-limit"),
      pages,
      bytes,
    };
  }

  async function findAll({ kind, grid, options }: Question) {
    const { result, notes } = await run(kind, { ...options, grid });
    const finds = findsIn(result);
    return {
      finds,
      notes,
      total: finds.length,
      score: "score" in result ? result.score : undefined,
      tiles: isDrawable(result.grid) ? result.grid : undefined,
      topology: topologyOf(result),
      missing: "missing" in result ? result.missing : [],
      complete: result.complete,
    };
  }

  let last: { revision?: number; answer: Awaited<ReturnType<typeof findAll>> } | undefined;

  return {
    async solve(question: Question) {
      const { revision, byScore, limit } = question;
      if (revision === undefined || last?.revision !== revision) last = { revision, answer: await findAll(question) };
      const filter = bare(question.filter?.trim() ?? "");
      const rank = (find: Find) => (byScore ? (find.points ?? 0) : find.length);
      const finds = last.answer.finds.filter(({ word }) => !filter || bare(word).includes(filter));
      finds.sort((a, b) => rank(b) - rank(a) || b.length - a.length);
      return { ...last.answer, finds: finds.slice(0, limit), leftOut: Math.max(0, finds.length - (limit ?? Infinity)) };
    },

    /** A lone Q stays Q, as what it means depends on the game, which may yet be changed. */
    async read(args: api.ReadOptions & { grid: api.Text }) {
      const { result, notes } = await run("read", args);
      const plain = args.game && engine.run<api.Reading>("read", { ...args, plainQ: true }).results[0];
      const { grid, words } = plain && sameSize(sizeOf(plain.grid), sizeOf(result.grid)) ? plain : result;
      return {
        tiles: isDrawable(grid) ? grid : undefined,
        ...sizeOf(grid),
        words,
        notes,
        kind: result.kind,
        kinds: result.kinds,
        topology: topologyOf(result),
        ...(result.lang && { lang: result.lang }),
        ...(result.foldAccents && { foldAccents: true }),
      };
    },

    /** The table comes even with a question, as its columns are the answers. */
    async readList(options: api.ReadOptions) {
      const { results, errors } = await runOnEitherEngine<api.ListReading>("read", options);
      return { table: results[0]?.table, words: results[0]?.words ?? [], isInDoubt: errors[0]?.kind === "ambiguous" };
    },

    /** Gives nothing for a file that the browser cannot decode. */
    async readPicture({ file, width, height, options }: PictureQuestion) {
      // Given no pixels, the engine still says whether it would take so many.
      const { errors } = await runOnEitherEngine("read", { grid: { width, height, data: new Uint8Array() } });
      if (errors[0]?.id === "picture-too-large") throw new Failure(errors);
      const decoded = await pixelsOf(file);
      if (!decoded) return undefined;
      const { result, notes } = await run("read", { ...options, grid: decoded.pixels });
      const { grid, doubtful = [], centres = [] } = result;
      const { rows, cols } = sizeOf(grid);
      const spots = centres.map((centre) => centre.map((place) => Math.round(place * decoded.scale)) as typeof centre);
      const byRow = grid.map((_, row) => spots.slice(row * cols, (row + 1) * cols));
      return {
        grid,
        rows,
        cols,
        doubtful,
        centres: byRow,
        words: result.words,
        notes,
        kind: result.kind,
        kinds: result.kinds,
      };
    },

    async hints(args: api.BoggleOptions & { grid: api.Text }) {
      const { result, notes } = await run<"boggle", api.Hints>("boggle", { ...args, hints: true });
      return { hints: result, notes };
    },

    check: async (args: api.CheckOptions & { grid: api.Text; claims: string[] }) => (await run("check", args)).result,

    trace: async (args: api.TraceOptions & { grid: api.Text; path: api.Cell[] }) => (await run("trace", args)).result,

    roll: async (options: api.RollOptions) => (await run("roll", options)).result.grid,

    rollSheets: (options: Table["roll"]) => run("roll", { ...options, format: "svg" }),

    /** A `silhouette` is a picture's file, for the shape. */
    async make({ silhouette, ...args }: Table["make"] & { silhouette?: Blob }) {
      const shape = silhouette ? (await pixelsOf(silhouette, SILHOUETTE_PIXELS))?.pixels : args.shape;
      return run("make", { ...args, shape });
    },
  };
}

export type Jobs = ReturnType<typeof jobsOf>;
export type Reading = Awaited<ReturnType<Jobs["read"]>>;
export type Answer = Awaited<ReturnType<Jobs["solve"]>>;
