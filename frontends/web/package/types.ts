// The calls. The build writes their options in table.ts and their results in results.ts;
// here are only the options that change a result's shape.
import type { GridInput, Text } from "./inputs.js";
import type * as out from "./results.js";
import type { games, Table } from "./table.js";

export type * from "./inputs.js";
export type * from "./results.js";

export type Direction = out.Match["direction"];

/** One board, for a player's finger in motion. */
export interface BoardInPlay {
  grid: string[][];
  /** For an empty path, `next` has the tiles on which a word begins. */
  trace(path: readonly out.Cell[]): out.Trace;
}

export type Noted<Result> = Result & {
  /** What the call skipped or assumed, its hints, and a fresh seed. `JSON.stringify` and copies leave them out. */
  notes: readonly out.Message[];
};

/** An array that a call returns always has `notes`. They are optional so that `list = list.filter(…)` type-checks. */
export type NotedList<Item> = Item[] & Partial<Noted<unknown>>;

export interface Listening {
  /** Told of each of the result's `notes`. It is the only way to hear those of a call that returns a string. */
  onNote?: (note: string, message: out.Message) => void;
}

type Shaping = "format" | "count" | "hints" | "audit" | "boards" | "copies" | "book" | "printWords";
type Of<Command extends keyof Table, Without = never> = Omit<Table[Command], Shaping | (Without & string)> & Listening;

export type Game = keyof typeof games;
export type BoggleOptions = Of<"boggle">;
export type CheckOptions = Of<"check">;
export type TraceOptions = Of<"trace">;
export type SearchOptions = Of<"search">;
export type StrandsOptions = Of<"strands">;
export type ScoreOptions = Of<"score">;
export type RollOptions = Of<"roll">;
export type BestOptions = Of<"best">;
export type ProveOptions = Of<"prove">;
export type ReadOptions = Of<"read">;
export type PageOptions = Pick<Table["make"], "paper" | "largePrint" | "font" | "hideWords" | "noKey" | "keyOnly">;
export type MakeOptions = Of<"make", "words" | keyof PageOptions>;
export type LanguagesOptions = Of<"languages">;

interface InJson {
  format?: "json";
}

/** With any of these formats, a call returns the text that the program prints. */
type AsText<Command extends keyof Table> = Table[Command] &
  Listening & { format: Exclude<Table[Command]["format"], "json" | "svg" | "pdf" | "png" | "docx" | undefined> };

/** The program's commands. Each returns what `--format json` prints, and throws a `LexigridError` for bad input. */
export interface Lexigrid {
  boggle(board: GridInput, options: AsText<"boggle">): string;
  boggle(board: GridInput, options: BoggleOptions & InJson & { count: true }): Noted<out.Totals>;
  /** Counts of the words, less any that are `found`, which give none away. */
  boggle(board: GridInput, options: BoggleOptions & InJson & { hints: true }): Noted<out.Hints>;
  /** Every word on a path of touching tiles, and the score. */
  boggle(board: GridInput, options?: BoggleOptions & InJson): Noted<out.BoggleResult>;

  search(grid: GridInput, options: AsText<"search">): string;
  search(grid: GridInput, options: SearchOptions & InJson & { count: true; audit?: boolean }): Noted<out.Totals>;
  /** What is wrong with a puzzle: missing, repeated and blocked words. */
  search(grid: GridInput, options: SearchOptions & InJson & { audit: true }): Noted<out.Audit>;
  /** Every word in a straight line, and where it is. */
  search(grid: GridInput, options?: SearchOptions & InJson): Noted<out.SearchResult>;

  strands(board: GridInput, options: AsText<"strands">): string;
  /** The likeliest words that cover a Strands board; or with `hints`, only the tiles of one. */
  strands(board: GridInput, options?: StrandsOptions & InJson & { hints?: boolean }): Noted<out.StrandsResult>;

  check(board: GridInput, words: Text, options: AsText<"check">): string;
  check(board: GridInput, words: Text, options: CheckOptions & InJson & { count: true }): Noted<out.Totals>;
  /** Each word's points and path, or why it does not count. */
  check(board: GridInput, words: Text, options?: CheckOptions & InJson): Noted<out.CheckResult>;

  trace(board: GridInput, path: readonly out.Cell[], options: AsText<"trace">): string;
  /** One path's word and points, or why it has none, and how it can grow. */
  trace(board: GridInput, path: readonly out.Cell[], options?: TraceOptions & InJson): Noted<out.TraceOnBoard>;
  /** Sets a board for many such paths, which then take microseconds each. */
  play(board: GridInput, options?: TraceOptions): Noted<BoardInPlay>;

  /** For scores alone, `format: "csv"` is many times as fast. */
  score(boards: Text, options: AsText<"score">): string;
  /** Solves a board on each line. */
  score(boards: Text, options?: ScoreOptions & InJson): NotedList<Noted<out.BoggleResult>>;

  roll(options: AsText<"roll">): string;
  /** Boards to play on paper and their keys, as an SVG document for each page. */
  roll(options: RollOptions & { format: "svg"; boards?: number }): NotedList<string>;
  /** That many random boards, all different. */
  roll(options: RollOptions & InJson & { boards: number }): NotedList<Noted<out.BoggleResult>>;
  /** A random board, to order. */
  roll(options?: RollOptions & InJson): Noted<out.BoggleResult>;

  best(options: AsText<"best">): string;
  /** The highest-scoring boards that a search finds, best first: one, or `top` of them. */
  best(options?: BestOptions & InJson): NotedList<Noted<out.BoggleResult>>;

  prove(options: AsText<"prove">): string;
  /** What the proof would take, from a sample of its tasks. */
  prove(options: ProveOptions & InJson & { estimate: true }): Noted<out.ProofEstimate>;
  /** Every board that reaches `minScore`, best first; without it, the best there are. */
  prove(options?: ProveOptions & InJson): NotedList<Noted<out.BoggleResult>>;

  make(words: Text | readonly Text[] | null, options: AsText<"make">): string;
  /** A Word file, with each grid a table. */
  make(
    words: Text | readonly Text[] | null,
    options: MakeOptions & PageOptions & { format: "docx"; book?: Text; copies?: number },
  ): Uint8Array<ArrayBuffer>;
  /** Word searches and their keys, as an SVG document for each page. */
  make(
    words: Text | readonly Text[] | null,
    options: MakeOptions & PageOptions & { format: "svg"; copies?: number },
  ): NotedList<string>;
  /** The pages of a book, from a spreadsheet of themes. Any `words` go into every puzzle. */
  make(
    words: Text | null,
    options: MakeOptions & PageOptions & { format: "svg"; book: Text; copies?: number },
  ): NotedList<string>;
  /** A word search of each theme, or at each of two or three levels. */
  make(
    words: Text | null,
    options: MakeOptions &
      InJson &
      ((PageOptions & { book: Text; copies?: number }) | { level: readonly [string, string, ...string[]] }),
  ): NotedList<Noted<out.Puzzle>>;
  /** That many different word searches of each list. */
  make(
    words: Text | readonly Text[] | null,
    options: MakeOptions & InJson & { copies: number },
  ): NotedList<Noted<out.Puzzle>>;
  /** A word search of each list. */
  make(
    lists: readonly [Exclude<Text, string>, ...Text[]],
    options?: MakeOptions & InJson,
  ): NotedList<Noted<out.Puzzle>>;
  /** A word search and its key. Several levels or topics, parted by commas, give a list of them. */
  make(words: Text | null, options?: MakeOptions & InJson): Noted<out.Puzzle>;

  read(grid: GridInput | null, options: AsText<"read">): string;
  /** A list's words and clues, as they are understood. */
  read(grid: null, options: ReadOptions & InJson & { words: Text }): Noted<out.ListReading>;
  /** A grid and its word list, as they are understood. */
  read(grid: GridInput, options?: ReadOptions & InJson): Noted<out.Reading>;

  languages(options: AsText<"languages">): string;
  /** A language's words, as they are played. */
  languages(options: LanguagesOptions & InJson & { printWords: true }): Noted<out.Vocabulary>;
  /** The codes that `lang` knows. */
  languages(options?: LanguagesOptions & InJson): Noted<out.Languages>;
}
