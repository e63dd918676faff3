/** Text, its lines, or the bytes of a file in any encoding that the program reads. It is never a file's name. */
export type Text = string | readonly string[] | Uint8Array | ArrayBuffer;

/** Text in any form that the program reads, or rows of tiles such as a result's `grid`. */
export type GridInput = Text | readonly (readonly string[])[];

/** Row, then column, counted from 0. */
export type Cell = [row: number, col: number];

/** N is up and E is right. */
export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

export type Game = "classic" | "big" | "superbig" | "wordhunt" | "ruzzle";

interface SharedOptions {
  /** Rows, then columns: "4x5". */
  size?: string;
  /** A Q tile is only Q, not Qu. In a word search it always is. */
  plainQ?: boolean;
  /** Let É match E. */
  foldAccents?: boolean;
  /** Use a language's own case rules, such as "tr" for the Turkish i. */
  lang?: string;
  /** For the bytes of older files, such as "windows-1250" or "koi8-r". */
  encoding?: string;
  /** Told of each thing that was skipped or assumed, and of a fresh seed. */
  onNote?: (note: string) => void;
}

interface DictionaryOptions extends SharedOptions {
  /** The dictionary's words. By default, the built-in English list. */
  dict?: Text;
  /** Only the everyday words of the built-in list. */
  common?: boolean;
  /** Leave out dictionary entries written like Paris or NATO. */
  skipCapitalized?: boolean;
  /** Look for just these words, and name those that are missing. */
  words?: Text;
  /** The shortest word that counts, in letters. */
  minLength?: number;
  /** Stop after this many steps, with `complete` false. */
  maxWork?: number;
}

export interface BoggleOptions extends DictionaryOptions {
  game?: Game;
  /** House scoring, such as "3:1,5:2,8:11": from this length on, these points. */
  points?: string;
}

export interface SearchOptions extends DictionaryOptions {
  /** Such as "E,S,SE". By default, all eight. */
  directions?: string | readonly Direction[];
  /** List each word at its first place only. */
  once?: boolean;
}

export interface RollOptions extends BoggleOptions {
  seed?: number;
  /** "new", "1983", "big", "master" or "superbig"; or the dice themselves, one on each line. */
  dice?: Text;
  minWords?: number;
  maxWords?: number;
  minScore?: number;
  maxScore?: number;
  /** Some word has at least this many letters. */
  longest?: number;
  /** These words can be traced. */
  require?: Text;
  /** Every tile is in some word. */
  allTilesUsed?: boolean;
  /** No blocked word can be traced. */
  clean?: boolean;
}

export interface MakeOptions extends SharedOptions {
  seed?: number;
  title?: string;
  level?: "easy" | "medium" | "hard";
  /** Such as "E,S,SE". By default the level's, or all eight. */
  directions?: string | readonly Direction[];
  /** Words never share a cell. */
  noOverlap?: boolean;
  /** Leave out the words that do not fit. */
  partial?: boolean;
  /** "circle", "heart", "star" or "diamond"; or a drawing, in lines of X and ".". */
  shape?: string;
  /** Spelled by the first cells that no word uses. */
  message?: string;
  /** The letters for the other cells. */
  filler?: string;
  /** More words that must not appear. */
  block?: Text;
  /** Do not block the built-in list of rude English words. */
  noDefaultBlock?: boolean;
  lowercase?: boolean;
}

export interface PageOptions {
  paper?: "a4" | "letter";
  largePrint?: boolean;
  /** A font family. */
  font?: string;
  hideWords?: boolean;
  noKey?: boolean;
  keyOnly?: boolean;
}

interface Result {
  format: 1;
  /** Tiles such as "A", "Qu", "." for a hole, "?" and "A:dl". */
  grid: string[][];
  /** False if the work limit cut the search short. */
  complete: boolean;
  /** The listed words that were not found, or not placed. */
  missing: string[];
}

export interface FoundWord {
  word: string;
  points: number;
  path: Cell[];
  /** What each wildcard on the path stands for. */
  wildcards?: string[];
}

export interface BoggleResult extends Result {
  score: number;
  words: FoundWord[];
}

export interface CheckResult extends BoggleResult {
  rejected: { word: string; reason: "too-short" | "not-in-dictionary" | "not-on-board" }[];
}

export interface Match {
  word: string;
  start: Cell;
  end: Cell;
  direction: Direction;
  /** In letters. */
  length: number;
  /** What each wildcard on the line stands for. */
  wildcards?: string[];
}

export interface SearchResult extends Result {
  matches: Match[];
}

/** A word search; `matches` is its key. */
export interface Puzzle extends SearchResult {
  seed: number;
  title: string;
}

/** The program's commands. Each returns what `--format json` prints, and throws an `Error` for bad input. */
export interface Lexigrid {
  /** Every word on a path of touching tiles, and the score. */
  boggle(board: GridInput, options?: BoggleOptions): BoggleResult;
  /** Every word in a straight line, and where it is. */
  search(grid: GridInput, options?: SearchOptions): SearchResult;
  /** Each word's points and path, or why it does not count. */
  check(board: GridInput, words: Text, options?: BoggleOptions): CheckResult;
  /** That many random boards, all different. */
  roll(options: RollOptions & { boards: number }): BoggleResult[];
  /** A random board, to order. */
  roll(options?: RollOptions): BoggleResult;
  /** A word search and its key, as an SVG document for each page. */
  make(words: Text, options: MakeOptions & PageOptions & { format: "svg" }): string[];
  /** A word search and its key. */
  make(words: Text, options?: MakeOptions & { format?: "json" }): Puzzle;
}
