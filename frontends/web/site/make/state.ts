// What has been typed and chosen in Make.
import { encodings, games, levels, puzzleKinds } from "../labels.js";
import { languages } from "../languages.js";
import { type Checked, isCount, isFlag, isText, keyOf, nullable, objectOf, parserOf } from "../shape.js";
import { isTicket } from "../store/files.js";
import { pageLanguage, t } from "../words.js";

export const sheetKinds = { ...puzzleKinds, boggle: t("Boggle sheets") };
export const sheetLevels = { ...levels, all: t("One of each") };
export const shapes = {
  rectangle: t("Rectangle"),
  circle: t("Circle"),
  heart: t("Heart"),
  star: t("Star"),
  diamond: t("Diamond"),
  picture: t("From a picture"),
};
export const papers = { a4: "A4", letter: "Letter", a5: "A5", legal: "Legal", "6x9": "6 × 9 in", "8x10": "8 × 10 in" };
export const layouts = {
  plain: t("As it seems"),
  rows: t("A theme to a row"),
  columns: t("A theme to a column"),
  pairs: t("Theme, word, clue"),
};
export const listStyles = { plain: t("Whole words"), noVowels: t("Without vowels"), scramble: t("Scrambled") };
export const keyCounts = { 0: t("To suit"), 1: "1", 2: "2", 4: "4", 6: "6" };

const isState = objectOf({
  kind: keyOf(sheetKinds),
  game: keyOf(games),
  spangram: isText,
  words: isText,
  title: isText,
  size: isText,
  level: keyOf(sheetLevels),
  shape: keyOf(shapes),
  silhouette: nullable(isTicket),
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
  pick: isText,
  listStyle: keyOf(listStyles),
  showArticles: isFlag,
  caption: isText,
  /** Keys to a page, in a set of copies or levels. */
  classKeys: isCount,
  instructions: isText,
  secret: isText,
  trim: isText,
  margin: isText,
  themes: keyOf(layouts),
  bookTitle: isText,
  author: isText,
  keysPerPage: isCount,
  gutter: isText,
  copyright: isText,
  introduction: isText,
  blurb: isText,
  coverColour: isText,
  cream: isFlag,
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
  keysPerPage: 0,
  classKeys: 0,
  game: "classic",
  silhouette: null,
  pick: "",
  listStyle: "plain",
  showArticles: false,
  caption: "",
  copyright: "",
  introduction: "",
  blurb: "",
  coverColour: "#173f73",
  cream: false,
  gutter: "",
  book: null,
  setAside: null,
} as const;

/** A form from before `classKeys` has four keys to a page unless it was changed, and so may have them too small to print. */
export function parseState(saved: unknown): State | undefined {
  const { keysPerPage, classKeys, book } = saved as Partial<State>;
  const wasNeverChosen = classKeys === undefined && keysPerPage === 4 && !book;
  return parserOf(isState, added)({ ...(saved as object), ...(wasNeverChosen && { keysPerPage: 0 }) });
}

export const firstState = (): State => ({
  ...added,
  lang: pageLanguage,
  words: t("acorn, badger, bluebell, fern, fox, hedgehog, moss, mushroom, oak tree, owl, squirrel, woodpecker"),
  title: t("In the Woods"),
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
