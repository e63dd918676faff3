// What the worker does for the page. Answers stay small, as a large one would hold up the page while it arrived.
import type { Engine } from "../../package/engine.js";
import { LexigridError } from "../../package/error.js";
import type * as api from "../../package/types.js";
import { isDrawable, type Kind, sizeOf } from "../model.js";

/** A word on a board, or a match in a word search. */
export interface Find {
  word: string;
  length: number;
  points?: number;
  /** A path; or a line's two ends. */
  cells: api.Cell[];
}

export interface Question {
  kind: Kind;
  grid: api.Text;
  options: api.BoggleOptions;
  /** While this stays the same, so do the fields above, and the last solve is used again. */
  revision?: number;
  filter?: string;
  order?: "length" | "score";
  limit?: number;
}

interface Results {
  boggle: api.BoggleResult;
  search: api.SearchResult;
  read: api.Reading;
  check: api.CheckResult;
  roll: api.BoggleResult;
  make: api.Puzzle;
}

export function jobsOf(engine: Engine) {
  function run<Name extends keyof Results>(command: Name, args: object) {
    const { results, notes, pages = [], error } = engine.run<Results[Name]>(command, args);
    if (error) throw new LexigridError(error);
    // Each view says in its own words that a result is incomplete.
    return { result: results[0] as Results[Name], notes: notes.filter(({ kind }) => kind !== "work-limit"), pages };
  }

  function findAll({ kind, grid, options }: Question) {
    const { result, notes } = run(kind, { ...options, grid });
    const finds: Find[] =
      "words" in result
        ? result.words.map(({ word, points, length, path }) => ({ word, points, length, cells: path }))
        : result.matches.map(({ word, length, start, end }) => ({ word, length, cells: [start, end] }));
    return {
      finds,
      notes,
      total: finds.length,
      score: "score" in result ? result.score : undefined,
      tiles: isDrawable(result.grid) ? result.grid : undefined,
      missing: result.missing,
      complete: result.complete,
    };
  }

  let last: { revision?: number; answer: ReturnType<typeof findAll> } | undefined;

  return {
    solve(question: Question) {
      const { revision, order, limit } = question;
      if (revision === undefined || last?.revision !== revision) last = { revision, answer: findAll(question) };
      const filter = question.filter?.trim().toLowerCase() ?? "";
      const rank = (find: Find) => (order === "score" ? (find.points ?? 0) : find.length);
      const finds = last.answer.finds.filter(({ word }) => word.toLowerCase().includes(filter));
      finds.sort((a, b) => rank(b) - rank(a) || b.length - a.length);
      return { ...last.answer, finds: finds.slice(0, limit), leftOut: Math.max(0, finds.length - (limit ?? Infinity)) };
    },

    read(args: api.ReadOptions & { grid: api.Text }) {
      const { result, notes } = run("read", args);
      const { grid, words } = result;
      return { tiles: isDrawable(grid) ? grid : undefined, ...sizeOf(grid), words, notes };
    },

    check: (args: api.CheckOptions & { grid: api.Text; claims: string[] }) => run("check", args).result,

    roll: (options: api.RollOptions) => run("roll", options).result.grid,

    make: (args: api.MakeOptions & api.PageOptions & { words: api.Text; format?: "svg" }) => run("make", args),
  };
}

export type Jobs = ReturnType<typeof jobsOf>;
export type Answer = ReturnType<Jobs["solve"]>;
