// A word search's title, and its words or their clues, struck out as they are found.
import type { Find } from "../engine/jobs.js";
import { fill, h } from "../ui/dom.js";
import { t, tAround } from "../words.js";
import { isFound, type Puzzle } from "./puzzle.js";

const TRACING = t("Drag through a word, or tap each letter. By keyboard: the arrow keys, and Space on each letter.");
const HOW = {
  search: t("Drag along a word, or tap its two ends. By keyboard: the arrow keys, and Enter at each end."),
  snake: `${t("Every word bends, across and up or down.")} ${TRACING}`,
  strands: `${t("The theme’s words use every letter once, and the spangram joins two opposite sides.")} ${TRACING}`,
};

export class Checklist {
  readonly title = h("h2", { class: "totals" }, t("Word search"));
  readonly #above = h("div", { class: "stack" });
  readonly #list = h("ul", { class: "checklist", "aria-label": t("Words to find") });
  readonly #how = h("p", { class: "hint" });
  readonly element = h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": t("The list") },
    this.#above,
    this.#list,
    this.#how,
  );

  /** Until the engine has said which words are in the grid. */
  showTitle({ title, kind }: Puzzle): void {
    fill(this.#how, HOW[kind]);
    fill(this.title, h("bdi", {}, title));
    fill(this.#above);
    fill(this.#list);
  }

  /** Says whether every word has been found. Secret ones are extra. */
  show(puzzle: Puzzle, key: Find[]): boolean {
    const { title, hideWords, clues, secret, message, instructions } = puzzle;
    const cluesTo = (word: string) => clues.filter((clue, index) => clue && puzzle.words[index] === word).join("; ");
    const clueOf = new Map(puzzle.words.map((word) => [word, cluesTo(word)]));
    const shownAs = (word: string) => (clueOf.get(word) ?? "") || word;
    const lengths = new Map(key.map(({ word, length }) => [word, length]));
    const words = [...lengths.keys()].filter((word) => !secret.includes(word));
    words.sort((a, b) => shownAs(a).localeCompare(shownAs(b)));
    const itemOf = (word: string) => {
      const clue = clueOf.get(word);
      if (!isFound(puzzle, word))
        return (
          (!hideWords || Boolean(clue)) && h("li", { dir: "auto" }, clue ? `${clue} (${lengths.get(word) ?? 0})` : word)
        );
      const struck = h("s", {}, shownAs(word));
      return h(
        "li",
        { class: "found", dir: "auto" },
        struck,
        Boolean(clue) && ` ${word}`,
        word === puzzle.spangram && ` (${t("spangram")})`,
        h("span", { class: "unseen" }, ` (${t("found")})`),
      );
    };
    const count = words.filter((word) => isFound(puzzle, word)).length;
    const isDone = words.length > 0 && count === words.length;

    this.#list.classList.toggle("clues", clues.length > 0);
    fill(this.title, h("bdi", {}, title), " ", h("span", {}, t("{} of {} found", count, words.length)));
    fill(this.#list, ...[...words, ...secret.filter((word) => isFound(puzzle, word))].map(itemOf));
    fill(
      this.#above,
      message !== "" &&
        isDone &&
        h("p", { class: "message" }, ...tAround("The hidden message: {}", h("strong", { dir: "auto" }, message))),
      instructions !== "" && h("p", { class: "hint", dir: "auto" }, instructions),
      message !== "" && !isDone && h("p", { class: "hint" }, t("The leftover letters spell a hidden message.")),
    );
    if (isDone) this.element.scrollTop = 0;
    return isDone;
  }
}
