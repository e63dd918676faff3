// Buttons that give a tile a bonus, or take it away.
import { isHole, partsOf } from "../tiles.js";
import { button, keepingFocus } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tAround } from "../words.js";

const bonuses = { DL: t("Double letter"), TL: t("Triple letter"), DW: t("Double word"), TW: t("Triple word") };

export class Bonuses {
  readonly #label = h("span", { class: "hint" });
  readonly #buttons = Object.entries(bonuses).map(([bonus, name]) => {
    const element = button(bonus, () => {
      const { face, value, bonus: had } = partsOf(this.#tile);
      this.onTile([face, value, had !== bonus && bonus.toLowerCase()].filter(Boolean).join(":"));
    });
    element.title = name;
    element.dataset.bonus = bonus;
    return keepingFocus(element);
  });
  readonly element = h(
    "div",
    { class: "bonuses", role: "group", "aria-label": t("Bonus") },
    this.#label,
    ...this.#buttons,
  );
  #tile = "";

  constructor(private readonly onTile: (tile: string) => void) {}

  /** Makes the buttons act on this tile. */
  show(tile: string): void {
    const { face, bonus } = partsOf((this.#tile = tile));
    fill(this.#label, ...(isHole(face) ? [t("Tap a letter")] : tAround("Bonus for {}", h("b", {}, face))));
    for (const element of this.#buttons) {
      element.disabled = isHole(face);
      element.ariaPressed = String(element.dataset.bonus === bonus);
    }
  }
}
