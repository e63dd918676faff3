// The options that Make's state comes to.
import type { Table } from "../../package/table.js";
import type { NamedFile, ReadOptions } from "../../package/types.js";
import { named } from "../languages.js";
import { asPasted } from "../model.js";
import { fetchFile, fetchNamed } from "../store/files.js";
import type { State } from "./state.js";

export type Order = Table["make"] & { silhouette?: Blob };

const given = (text: string) => text.trim() || undefined;
const numberIn = (text: string) => (given(text) ? Number(text) : undefined);
const asMarkdown = (name: string, text: string) =>
  given(text) && { name: `${name}.md`, bytes: new TextEncoder().encode(text) };

export function fileOf({ book, list }: State): Promise<NamedFile | undefined> {
  const ticket = book ?? list;
  return ticket ? fetchNamed(ticket) : Promise.resolve(undefined);
}

export function readingOf(state: State, file: NamedFile | undefined) {
  const { column, clueColumn, sheet, separator, encoding } = state;
  const chosen = Object.entries({ column, clueColumn, sheet, separator, encoding }).filter(([, value]) => value);
  return {
    ...Object.fromEntries(chosen),
    words: file ?? asPasted(state.words),
    lang: named(state.lang),
  } satisfies ReadOptions;
}

const forAnySheet = ({ largePrint, noNameLine, ...state }: State) => ({
  largePrint,
  noNameLine,
  lang: named(state.lang),
  paper: given(state.trim) ?? state.paper,
  margin: given(state.margin),
  instructions: given(state.instructions),
  seed: given(state.seed) ?? 0,
});

export const orderOfBoards = (state: State): Table["roll"] => ({
  ...forAnySheet(state),
  game: state.game,
  boards: numberIn(state.copies),
  clean: true,
  common: state.lang === "en",
  minWords: 60,
});

const forABook = (
  { themes, bookTitle, author, coverColour, cream, ...state }: State,
  book: NamedFile | undefined,
): Order => ({
  words: undefined,
  book,
  themes: themes === "plain" ? undefined : themes,
  bookTitle,
  author,
  coverColour,
  cream,
  keysPerPage: state.keysPerPage || undefined,
  gutter: given(state.gutter),
  copyright: asMarkdown("copyright", state.copyright),
  introduction: asMarkdown("introduction", state.introduction),
  blurb: asMarkdown("blurb", state.blurb),
});

const forAList = (state: State): Order => ({
  title: given(state.title),
  copies: numberIn(state.copies),
  keysPerPage: (isASet(state) && state.classKeys) || undefined,
  spangram: state.kind === "strands" ? given(state.spangram) : undefined,
});

export const isASet = ({ copies, level }: State) => Number(copies) > 1 || level === "all";

/** A book's themes take the place of the words and the title. */
export async function orderOf(state: State, file: NamedFile | undefined): Promise<Order> {
  const { kind, level, shape, silhouette, listStyle } = state;
  const { lowercase, hideWords, noOverlap, partial, foldAccents, sortWords, showArticles } = state;
  return {
    ...{ lowercase, hideWords, noOverlap, partial, foldAccents, sortWords, showArticles },
    ...forAnySheet(state),
    ...readingOf(state, file),
    ...(state.book ? forABook(state, file) : forAList(state)),
    kind: kind === "boggle" ? undefined : kind,
    level: level === "all" ? ["easy", "medium", "hard"] : level,
    shape: shape === "rectangle" || shape === "picture" ? undefined : shape,
    size: given(state.size),
    pick: numberIn(state.pick),
    noVowels: listStyle === "noVowels",
    scramble: listStyle === "scramble",
    directions: given(state.directions),
    caption: given(state.caption),
    message: given(state.message),
    secret: asPasted(state.secret),
    block: asPasted(state.block),
    silhouette: shape === "picture" && silhouette ? new Blob([(await fetchFile(silhouette)) as BlobPart]) : undefined,
  };
}
