// A puzzle that was made, as a link to play.
import type { Match, Puzzle } from "../../package/types.js";
import { named } from "../languages.js";
import { linkTo } from "../link.js";
import { isDrawable, LONGEST_SIDE } from "../model.js";
import { t } from "../words.js";
import type { State } from "./state.js";

const ifAny = (list: string[]) => (list.some(Boolean) ? list : undefined);
const wordOf = ({ word }: Match) => word;

export function linkFor({ kind, grid, title, matches, words, blanks, message, caption }: Puzzle, state: State): string {
  if (!isDrawable(grid)) {
    throw new Error(t("A puzzle to play on screen has at most {} rows and columns. Print this one.", LONGEST_SIDE));
  }
  // The key's own order would hint at their places.
  const sorted = [...(words ?? matches)].sort((a, b) => (a.word < b.word ? -1 : 1));
  const listed = sorted.filter(({ secret }) => !secret);
  return linkTo("play", {
    kind: kind ?? "search",
    grid,
    title,
    words: listed.map(wordOf),
    hideWords: state.hideWords || (blanks === true && !listed.some(({ clue }) => clue)),
    spangram: sorted.find(({ spangram }) => spangram)?.word,
    clues: ifAny(
      listed.map(({ clue, disguised }) => [!state.hideWords && disguised, clue].filter(Boolean).join(" – ")),
    ),
    lang: named(state.lang),
    foldAccents: state.foldAccents || undefined,
    secret: ifAny(sorted.filter(({ secret }) => secret).map(wordOf)),
    message,
    instructions: [caption, state.instructions.trim()].filter(Boolean).join(" ") || undefined,
  });
}
