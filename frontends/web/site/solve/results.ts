// The words found: totals, the missing ones, and a list to filter and choose from.
import type { Hints } from "../../package/types.js";
import type { Answer, Find } from "../engine/jobs.js";
import { countOf } from "../labels.js";
import { button, row } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { tableOf, wordsLeft } from "../ui/hints.js";
import { WordPicker } from "../ui/word-picker.js";
import { type Advisor, asSentences, offersFor, type Saying } from "../ui/wording.js";
import { t } from "../words.js";

const CUT_SHORT = t("The search stopped at its work limit, so there may be more words");

const MOST_NAMED = 20;

const hint = (text: string) => h("p", { class: "hint", dir: "auto" }, text);

export class Results {
  readonly #filter = h("input", { type: "search", placeholder: t("Filter"), "aria-label": t("Filter") });
  readonly #totals = h("h2", { class: "totals", "aria-live": "polite" }, t("Words"));
  readonly #shortfall = h("p", { class: "shortfall" });
  readonly #before = h("div", { class: "stack" });
  readonly #after = h("div");
  readonly #picker: WordPicker;
  readonly scroller: HTMLElement;
  readonly element: HTMLElement;

  /** `head` stands above all that comes and goes, so that it keeps still under a typist; `order` is beside the list. */
  constructor(
    head: HTMLElement[],
    order: HTMLElement[],
    private readonly advisor: Advisor,
    listener: { onFilter(): void; onChoose(find: Find): void },
  ) {
    this.#picker = new WordPicker(t("Words found"), t("Type, or choose a word"), (find) => {
      listener.onChoose(find);
    });
    this.#filter.addEventListener("input", () => {
      listener.onFilter();
    });
    this.scroller = h("div", { class: "scroller" }, ...head, this.#before, ...order, this.#picker.list, this.#after);
    this.element = h(
      "section",
      { class: "card panel", "aria-label": t("Results") },
      this.#picker.stepper,
      h("div", { class: "filter" }, this.#totals, this.#shortfall, this.#filter),
      this.scroller,
    );
  }

  get filter(): string {
    return this.#filter.value;
  }

  clearFilter(): void {
    this.#filter.value = "";
  }

  clear(reason = ""): void {
    fill(this.#totals, t("Words"));
    fill(this.#before, reason !== "" && hint(reason));
    fill(this.#after);
    fill(this.#shortfall);
    this.#picker.show(new Map());
  }

  showHints(hints: Hints, remarks: Saying[]): void {
    this.clear();
    fill(this.#totals, wordsLeft(hints));
    fill(this.#before, ...this.#told([...remarks, ...(hints.complete ? [] : [CUT_SHORT])]));
    fill(this.#after, tableOf(hints));
  }

  /** With hints there are no words to filter or step through. */
  hideWordTools(areHidden: boolean): void {
    this.#filter.hidden = this.#picker.stepper.hidden = areHidden;
  }

  show({ finds, total, score, missing, complete, leftOut, notes }: Answer, byScore: boolean, remarks: Saying[]): void {
    const count = score === undefined ? t("{} match|{} matches", total) : countOf.words(total);
    fill(this.#totals, count, " ", score !== undefined && h("span", {}, countOf.points(score)));

    const cutShort = complete ? [] : [CUT_SHORT];
    const absent = h("ul", { class: "chips" }, ...missing.map((word) => h("li", { class: "chip" }, word)));
    const { length } = missing;
    const heading = h("h3", {}, complete ? t("{} word missing|{} words missing", length) : t("{} undecided", length));
    const named = `${complete ? t("{} missing", length) : t("{} undecided", length)}: ${missing.slice(0, MOST_NAMED).join(", ")}`;
    fill(this.#shortfall, length > 0 && named);
    fill(
      this.#before,
      ...this.#told([...remarks, ...notes, ...cutShort]),
      missing.length > 0 && h("div", { class: "missing" }, heading, absent),
    );

    const groups = new Map<string, Find[]>();
    for (const find of [...finds.filter(({ bonus }) => !bonus), ...finds.filter(({ bonus }) => bonus)]) {
      const name = find.bonus
        ? t("Bonus words")
        : byScore
          ? countOf.points(find.points ?? 0)
          : t("{} letter|{} letters", find.length);
      if (!groups.get(name)?.push(find)) groups.set(name, [find]);
    }
    this.#picker.show(groups);
    fill(
      this.#after,
      finds.length === 0 && hint(total > 0 ? t("No word fits the filter.") : t("No words yet.")),
      leftOut > 0 && hint(t("And {} more; the filter finds them.", leftOut)),
    );
    if (!this.scroller.querySelector("textarea:focus")) this.scroller.scrollTop = 0;
  }

  #told(remarks: Saying[]): HTMLElement[] {
    const offers = offersFor(remarks, this.advisor).map(({ label, take }) => row(button(label, take)));
    return [...offers, ...remarks.flatMap((remark) => asSentences(remark, this.advisor)).map(hint)];
  }
}
