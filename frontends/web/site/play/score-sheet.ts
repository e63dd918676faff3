// A round's words: the player's, and at its end those that were missed.
import type { Answer, Find } from "../engine/jobs.js";
import { countOf } from "../labels.js";
import { fill, h } from "../ui/dom.js";
import { WordPicker } from "../ui/word-picker.js";
import { t } from "../words.js";
import { listOfPastDays } from "./result.js";
import { type Guess, reasons, scoreOf } from "./round.js";

const MOST_SHOWN = 2000;
/** Of missed words, in pixels. On a small screen, the player's own scroll away to leave them room. */
const TWO_ROWS = 76;

const chipOf = ({ word, points, reason, bonus }: Guess) =>
  h(
    "li",
    { class: reason ? "chip rejected" : "chip accepted" },
    h("bdi", {}, word),
    " ",
    h("small", {}, reason ? reasons[reason] : bonus ? `${points}, ${t("bonus")}` : String(points)),
  );

export class ScoreSheet {
  readonly score = h("h2", { class: "totals" });
  readonly missed: WordPicker;
  readonly element: HTMLElement;
  readonly #guesses = h("ul", { class: "chips guesses", "aria-label": t("Your words") });
  readonly #heading = h("div", { class: "missed-heading" });

  constructor(hints: HTMLElement, onChoose: (find: Find) => void) {
    this.missed = new WordPicker(t("Missed words"), t("Choose a word to see it"), onChoose);
    const scroller = { class: "scroller", tabindex: 0, role: "group", "aria-label": t("Words of this round") };
    this.element = h("div", scroller, hints, this.#guesses, this.#heading, this.missed.list);
  }

  showGuesses(guesses: Guess[]): void {
    const { points, words } = scoreOf(guesses);
    fill(this.score, countOf.points(points), " ", h("span", {}, countOf.words(words)));
    fill(this.#guesses, ...guesses.map(chipOf));
  }

  hideMissed(): void {
    fill(this.#heading);
    this.#guesses.removeAttribute("tabindex");
    this.missed.show(new Map());
  }

  showMissed({ finds, total, score = 0 }: Answer, guesses: Guess[]): void {
    const guessed = new Set(guesses.map(({ word }) => word));
    const unguessed = (common: boolean | undefined) =>
      finds.filter((find) => find.common === common && !guessed.has(find.word)).slice(0, MOST_SHOWN);
    const [usual, rarer] = finds.some(({ bonus }) => bonus)
      ? [t("Required words"), t("Bonus words")]
      : [t("Everyday words"), t("Rarer words")];
    const missed = { [usual]: unguessed(true), [rarer]: unguessed(false), [t("Words")]: unguessed(undefined) };
    const groups = new Map(Object.entries(missed).filter(([, words]) => words.length > 0));
    this.missed.show(groups);
    if (guesses.length > 0) this.#guesses.tabIndex = 0; // it is now one line, which scrolls
    fill(
      this.#heading,
      h("h3", {}, groups.size > 0 ? t("You missed") : t("You missed nothing")),
      listOfPastDays(),
      h("p", { class: "hint" }, t("The board holds {}, worth {}.", countOf.words(total), countOf.points(score))),
    );
    const unseen = this.missed.list.offsetTop + TWO_ROWS - this.element.clientHeight;
    this.element.scrollTop = Math.min(this.#heading.offsetTop, unseen);
  }
}
