// Words to choose from, in groups, and buttons that step through them. The list is one stop for the Tab key.
import type { Find } from "../engine/jobs.js";
import { countOf, nameOf } from "../labels.js";
import { isLeftward, t } from "../words.js";
import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";

const moves: Partial<Record<string, number>> = {
  ArrowRight: isLeftward ? -1 : 1,
  ArrowDown: 1,
  ArrowLeft: isLeftward ? 1 : -1,
  ArrowUp: -1,
  PageDown: 20,
  PageUp: -20,
  End: Infinity,
  Home: -Infinity,
};

export class WordPicker {
  readonly list: HTMLElement;
  readonly #chosen = h("p", { class: "chosen-word", role: "status" });
  readonly #back = iconButton(t("Previous word"), "back", () => {
    this.#choose(Math.max(0, (this.#current ?? 0) - 1));
  });
  readonly #next = button(
    t("Next word"),
    () => {
      this.#choose(((this.#current ?? -1) + 1) % this.#words.length);
    },
    "primary",
  );
  readonly stepper = h("div", { class: "stepper" }, this.#back, this.#chosen, this.#next);
  #words: { find: Find; chip: HTMLElement }[] = [];
  #current: number | undefined;

  constructor(
    label: string,
    prompt: string,
    private readonly onChoose: (find: Find) => void,
  ) {
    this.#chosen.dataset.prompt = prompt;
    this.list = h("div", { class: "chip-list", role: "listbox", "aria-label": label });
    this.list.addEventListener("keydown", (event) => {
      const move = moves[event.key];
      if (move === undefined) return;
      event.preventDefault();
      this.#words[Math.max(0, Math.min(this.#words.length - 1, (this.#current ?? 0) + move))]?.chip.focus();
    });
    this.show(new Map());
  }

  show(groups: Map<string, Find[]>): void {
    this.#words = [];
    this.#current = undefined;
    const groupOf = ([name, finds]: [string, Find[]]) =>
      h(
        "div",
        { role: "group", "aria-label": name },
        h("p", { class: "caption", "aria-hidden": "true" }, name),
        ...finds.map((find) => this.#addChip(find)),
      );
    fill(this.list, ...Array.from(groups, groupOf));
    fill(this.#chosen);
    this.list.hidden = this.#back.disabled = this.#next.disabled = this.#words.length === 0;
  }

  /** So that Enter steps through the words. */
  focus(): void {
    this.#next.focus({ preventScroll: true });
  }

  #addChip(find: Find): HTMLElement {
    const index = this.#words.length;
    const chip = h(
      "span",
      { class: "chip", role: "option", "aria-selected": "false", tabindex: index === 0 ? 0 : -1 },
      h("bdi", {}, find.word),
      find.points !== undefined && h("small", { "aria-hidden": "true" }, String(find.points)),
    );
    chip.addEventListener("focus", () => {
      this.#choose(index);
    });
    this.#words.push({ find, chip });
    return chip;
  }

  #choose(index: number): void {
    const word = this.#words[index];
    if (!word) return;
    const { find, chip } = word;
    Object.assign(this.#words[this.#current ?? 0]?.chip ?? {}, { tabIndex: -1, ariaSelected: "false" });
    Object.assign(chip, { tabIndex: 0, ariaSelected: "true" });
    this.#current = index;
    const place = t("{} of {}", index + 1, this.#words.length);
    fill(
      this.#chosen,
      h("strong", { dir: "auto" }, find.word),
      h("small", {}, find.points === undefined ? place : `${countOf.points(find.points)} · ${place}`),
      h("span", { class: "unseen" }, find.cells.map(nameOf).join(t(" to "))),
    );
    chip.scrollIntoView({ block: "nearest" });
    this.onChoose(find);
  }
}
