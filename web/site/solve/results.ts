// The words found: totals, the missing ones, and a list to filter and choose from.
import type { Answer, Find } from "../engine/jobs.js";
import { nameOf, plural } from "../model.js";
import { chipList } from "../ui/chips.js";
import { fill, h } from "../ui/dom.js";

export class Results {
  readonly #totals = h("h2", { class: "totals", "aria-live": "polite" }, "Words");
  readonly #missing = h("div");
  readonly #list = h("div", { class: "scroller" });
  readonly #place = h("p", { class: "unseen", role: "status" });
  readonly element: HTMLElement;

  constructor(
    controls: HTMLElement,
    private readonly onChoose: (find: Find) => void,
  ) {
    const parts = [this.#totals, this.#missing, controls, this.#list, this.#place];
    this.element = h("section", { class: "card stack", "aria-label": "Results" }, ...parts);
  }

  clear(hint = ""): void {
    fill(this.#totals, "Words");
    fill(this.#missing);
    fill(this.#list, h("p", { class: "hint" }, hint));
  }

  show({ finds, total, score, missing, complete, leftOut }: Answer, byScore: boolean): void {
    const count = score === undefined ? plural(total, "match", "matches") : plural(total, "word");
    fill(this.#totals, count, " ", score !== undefined && h("span", {}, plural(score, "point")));

    const absent = h("ul", { class: "chips" }, ...missing.map((word) => h("li", { class: "chip" }, word)));
    const heading = h("h3", {}, `${plural(missing.length, "word")} ${complete ? "missing" : "undecided"}`);
    fill(this.#missing, missing.length > 0 && h("div", { class: "missing" }, heading, absent));

    const groups = new Map<string, Find[]>();
    for (const find of finds) {
      const name = byScore ? plural(find.points ?? 0, "point") : plural(find.length, "letter");
      if (!groups.get(name)?.push(find)) groups.set(name, [find]);
    }
    const choose = (find: Find) => {
      fill(this.#place, find.cells.map(nameOf).join(" to "));
      this.onChoose(find);
    };
    fill(
      this.#list,
      finds.length > 0 && chipList("Words found", groups, choose),
      finds.length === 0 && h("p", { class: "hint" }, total > 0 ? "No word fits the filter." : "No words yet."),
      leftOut > 0 && h("p", { class: "hint" }, `And ${leftOut.toLocaleString("en")} more; the filter finds them.`),
    );
    this.#list.scrollTop = 0;
  }
}
