// A word search or a Strands board in play, as it is saved and as it is sent.
import { puzzleKinds } from "../labels.js";
import { languages, named } from "../languages.js";
import type { Shared } from "../link.js";
import { isCell, isDrawable } from "../model.js";
import { arrayOf, type Checked, isCount, isFlag, isText, keyOf, objectOf, parserOf } from "../shape.js";
import type { GameRules } from "../store/shelf.js";
import { t } from "../words.js";

const isPuzzle = objectOf({
  kind: keyOf(puzzleKinds),
  spangram: isText,
  grid: isDrawable,
  title: isText,
  words: arrayOf(isText),
  hideWords: isFlag,
  foldAccents: isFlag,
  lang: keyOf(languages),
  clues: arrayOf(isText),
  secret: arrayOf(isText),
  message: isText,
  instructions: isText,
  attempt: isCount,
  found: arrayOf(objectOf({ word: isText, cells: arrayOf(isCell) })),
});
export type Puzzle = Checked<typeof isPuzzle>;

/** What earlier releases did not save. */
const added = {
  kind: "search",
  spangram: "",
  lang: "en",
  clues: [],
  secret: [],
  message: "",
  instructions: "",
  attempt: 0,
} satisfies Partial<Puzzle>;

export const isFound = ({ found }: Puzzle, word: string) => found.some((find) => find.word === word);

export const isUnderWay = (puzzle: Puzzle) =>
  puzzle.found.length > 0 && !puzzle.words.every((word) => isFound(puzzle, word));

/** A new title, say, leaves it the same puzzle, so it keeps what has been found. */
export const puzzleRules: GameRules<Puzzle> = {
  parse: parserOf<Puzzle>(isPuzzle, added),
  identify: ({ grid, words }) => [grid, words],
  hasBegun: ({ found }) => found.length > 0,
  afresh: (puzzle) => ({ ...puzzle, found: [] }),
  pool: (ours, theirs) => ({
    ...ours,
    found: [...ours.found, ...theirs.found.filter(({ word }) => !isFound(ours, word))],
  }),
};

export function puzzleFrom(shared: Shared): Puzzle {
  const { grid, title = t("Word search"), words = [], hideWords = false, foldAccents = false, lang = "en" } = shared;
  const { clues = [], secret = [], message = "", instructions = "", spangram = "" } = shared;
  return {
    kind: shared.kind === "boggle" ? "search" : shared.kind,
    spangram,
    grid,
    title,
    words,
    hideWords,
    foldAccents,
    lang,
    clues,
    secret,
    message,
    instructions,
    attempt: 0,
    found: [],
  };
}

export function toShare(puzzle: Puzzle): Shared {
  const { kind, grid, title, words, hideWords, foldAccents, lang, clues, secret, message, instructions, spangram } =
    puzzle;
  const extras = Object.entries({ clues, secret, message, instructions, spangram }).filter(
    ([, value]) => value.length > 0,
  );
  return {
    kind,
    grid,
    title,
    words,
    hideWords,
    foldAccents,
    lang: named(lang),
    ...Object.fromEntries(extras),
  };
}
