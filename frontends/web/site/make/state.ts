// What has been typed and chosen in Make, and the options that it comes to.
import type { Table } from "../../package/table.js";
import type { NamedFile, ReadOptions } from "../../package/types.js";
import { encodings, languages, named } from "../languages.js";
import { asPasted, levels, puzzleKinds } from "../model.js";
import { type Checked, isCount, isFlag, isText, keyOf, nullable, objectOf, parserOf } from "../shape.js";
import { isTicket } from "../store/files.js";

export const shapes = { rectangle: "Rectangle", circle: "Circle", heart: "Heart", star: "Star", diamond: "Diamond" };
export const papers = { a4: "A4", letter: "Letter", a5: "A5", legal: "Legal", "6x9": "6 × 9 in", "8x10": "8 × 10 in" };
export const layouts = {
  plain: "As it seems",
  rows: "A theme to a row",
  columns: "A theme to a column",
  pairs: "Theme, word, clue",
};
export const keyCounts = { 1: "1", 2: "2", 4: "4", 6: "6" };

const isState = objectOf({
  kind: keyOf(puzzleKinds),
  spangram: isText,
  words: isText,
  title: isText,
  size: isText,
  level: keyOf(levels),
  shape: keyOf(shapes),
  paper: keyOf(papers),
  directions: isText,
  message: isText,
  block: isText,
  seed: isText,
  lowercase: isFlag,
  largePrint: isFlag,
  hideWords: isFlag,
  noOverlap: isFlag,
  partial: isFlag,
  lang: keyOf(languages),
  foldAccents: isFlag,
  sortWords: isFlag,
  noNameLine: isFlag,
  copies: isText,
  instructions: isText,
  secret: isText,
  trim: isText,
  margin: isText,
  themes: keyOf(layouts),
  bookTitle: isText,
  author: isText,
  keysPerPage: isCount,
  gutter: isText,
  /** A list that was opened, which takes the place of the typed words. */
  list: nullable(isTicket),
  column: isText,
  clueColumn: isText,
  sheet: isText,
  separator: isText,
  encoding: keyOf(encodings),
  /** The spreadsheet that a book is made from. */
  book: nullable(isTicket),
  /** What was written for the one list, which waits here while a book is open. */
  setAside: nullable(objectOf({ instructions: isText, secret: isText, message: isText })),
});
export type State = Checked<typeof isState>;

export const freshSeed = () => String(Math.floor(Math.random() * 1_000_000));

/** How a file is read is chosen anew for each. */
export const unchosen = { column: "", clueColumn: "", sheet: "", separator: "", encoding: "" } as const;

/** What earlier releases did not save. */
const added = {
  ...unchosen,
  kind: "search",
  spangram: "",
  list: null,
  lang: "en",
  foldAccents: false,
  sortWords: false,
  noNameLine: false,
  copies: "",
  instructions: "",
  secret: "",
  trim: "",
  margin: "",
  themes: "plain",
  bookTitle: "",
  author: "",
  keysPerPage: 4,
  gutter: "",
  book: null,
  setAside: null,
} as const;

export const parseState = parserOf(isState, added);

export const firstState = (): State => ({
  ...added,
  words: "acorn, badger, bluebell, fern, fox, hedgehog, moss, mushroom, oak tree, owl, squirrel, woodpecker",
  title: "In the Woods",
  size: "",
  level: "medium",
  shape: "rectangle",
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  directions: "",
  message: "",
  block: "",
  seed: freshSeed(),
  lowercase: false,
  largePrint: false,
  hideWords: false,
  noOverlap: false,
  partial: false,
});

/** A blank form. The language and the paper are the user's, and no one puzzle's. */
export const afresh = ({ lang, paper }: State): State => ({ ...firstState(), words: "", title: "", lang, paper });

/** A list's instructions, secret words and message are about its words, so they do not pass into a book. */
export function changesForBook(state: State, book: State["book"]): Partial<State> {
  const { instructions, secret, message, setAside } = state;
  const source = { ...unchosen, book, themes: "plain" } as const;
  if (!book) return { ...source, ...setAside, setAside: null };
  if (state.book) return source;
  return { ...source, instructions: "", secret: "", message: "", setAside: { instructions, secret, message } };
}

/** `file` is the book's, or else the list's. */
export function readingOf(state: State, file: NamedFile | undefined) {
  const { column, clueColumn, sheet, separator, encoding } = state;
  const chosen = Object.entries({ column, clueColumn, sheet, separator, encoding }).filter(([, value]) => value);
  return {
    ...Object.fromEntries(chosen),
    words: file ?? asPasted(state.words),
    lang: named(state.lang),
  } satisfies ReadOptions;
}

/** A book's themes take the place of the words and the title. */
export function optionsOf(state: State, file: NamedFile | undefined): Table["make"] {
  const given = (text: string) => text.trim() || undefined;
  const { title, copies, trim, themes, bookTitle, author, keysPerPage, gutter, ...rest } = state;
  const source = state.book
    ? {
        words: undefined,
        book: file,
        themes: themes === "plain" ? undefined : themes,
        bookTitle,
        author,
        keysPerPage,
        gutter: given(gutter),
      }
    : { title: given(title), copies: given(copies) ? Number(copies) : undefined };
  const own = ["book", "list", "setAside", ...Object.keys(unchosen)]; // the form's, which the engine would refuse
  return {
    ...rest,
    ...{ book: undefined, ...Object.fromEntries(own.map((key) => [key, undefined])) },
    ...readingOf(state, file),
    ...source,
    paper: given(trim) ?? state.paper,
    spangram: state.kind === "strands" && !state.book ? given(state.spangram) : undefined,
    margin: given(state.margin),
    size: given(state.size),
    shape: state.shape === "rectangle" ? undefined : state.shape,
    directions: given(state.directions),
    instructions: given(state.instructions),
    message: given(state.message),
    secret: asPasted(state.secret),
    block: asPasted(state.block),
    seed: given(state.seed) ?? 0,
  };
}
