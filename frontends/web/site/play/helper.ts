// Hints for a round: a button that turns them on, counts on the tiles, and a table for the view to place.
import type { Board } from "../ui/board.js";
import { button, keepingFocus } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { tableOf, wordsLeft } from "../ui/hints.js";
import { t } from "../words.js";
import type { Referee } from "./referee.js";
import { phaseOf, type Round } from "./round.js";

export class Helper {
  readonly #toggle: HTMLElement;
  readonly #left = h("span", { class: "hint" });
  readonly element: HTMLElement;
  readonly table = h("div", { hidden: true });
  #asking = 0;

  constructor(
    private readonly board: Board,
    private readonly referee: Referee,
    onToggle: () => void,
  ) {
    this.#toggle = button(t("Hints"), () => {
      this.#toggle.ariaPressed = String(this.#toggle.ariaPressed !== "true");
      onToggle();
    });
    this.element = h("div", { class: "helper" }, this.#left, keepingFocus(this.#toggle));
  }

  async show(round: Round | undefined): Promise<void> {
    const asking = ++this.#asking;
    this.element.hidden = phaseOf(round) !== "playing";
    if (this.element.hidden) this.#toggle.ariaPressed = "false";
    const hints = round && this.#toggle.ariaPressed === "true" ? await this.referee.hints(round) : undefined;
    if (asking !== this.#asking) return;
    this.board.showHints(hints);
    fill(this.#left, hints && wordsLeft(hints));
    fill(this.table, hints && tableOf(hints));
    this.table.hidden = !this.table.hasChildNodes();
  }
}
