// The options under "More options", and a list of those in force, which stays in sight while they are folded away.
import { type Form, iconButton, more } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words.js";
import type { State } from "./state.js";

/** Each has its label, then its placeholder. */
const wide = {
  caption: [t("Caption"), t("A line under the title")],
  instructions: [t("Instructions"), t("Which ways the words run")],
  secret: [t("Secret words"), t("Only the key names them")],
  message: [t("Hidden message"), t("Spelled by the leftover letters")],
  directions: [t("Directions"), t("The level's, or such as E,S,SE")],
  block: [t("More words to keep out"), t("Rude ones already are")],
} as const;
const narrow = {
  pick: [t("Draw this many words"), t("All")],
  trim: [t("Another trim"), "5x8, 170x240mm"],
  margin: [t("Margin"), "0.5in, 12mm"],
} as const;
const flags = {
  showArticles: t("Show articles, and do not hide them"),
  noNameLine: t("No name line"),
  noOverlap: t("No shared letters"),
  partial: t("Leave out words that do not fit"),
};

const entriesOf = <Table extends object>(table: Table) => Object.entries(table) as [keyof Table, Table[keyof Table]][];

export class Extras {
  readonly element: HTMLElement;
  readonly inForce = h("ul", { class: "chips in-force", "aria-label": t("Options in force"), tabindex: -1 });

  constructor(
    private readonly form: Form<State>,
    private readonly onRemove: (changes: Partial<State>) => void,
  ) {
    this.element = more(
      t("More options"),
      ...entriesOf(wide).map(([key, [label, placeholder]]) => form.text(label, key, { placeholder })),
      h(
        "div",
        { class: "fields" },
        ...entriesOf(narrow).map(([key, [label, placeholder]]) => form.text(label, key, { placeholder })),
        form.text(t("Seed"), "seed"),
      ),
      h("div", { class: "checks" }, ...entriesOf(flags).map(([key, label]) => form.checkbox(label, key))),
    );
  }

  /** There is always a seed, so it is not listed. */
  show(state: State): void {
    const applies = (key: keyof State) => !this.form.controls.get(key)?.element.hidden;
    const texts = entriesOf({ ...wide, ...narrow }).filter(([key]) => applies(key) && state[key].trim());
    const checked = entriesOf(flags).filter(([key]) => applies(key) && state[key]);
    fill(
      this.inForce,
      ...texts.map(([key, [label]]) => this.#chip(label, { [key]: "" }, state[key])),
      ...checked.map(([key, label]) => this.#chip(label, { [key]: false })),
    );
    this.inForce.hidden = !this.inForce.hasChildNodes();
  }

  #chip(label: string, without: Partial<State>, value?: string): HTMLElement {
    const text = h("span", {}, label, value && ": ", value && h("bdi", {}, value));
    const remove = iconButton(t("Remove “{}”", label), "close", () => {
      this.onRemove(without);
      this.inForce.focus();
    });
    return h("li", { class: "chip" }, text, remove);
  }
}
