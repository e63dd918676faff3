// What a round is played by: the settings for the next, and the terms of one that has not begun.
import { durations, games, inOneLine, nameOfLanguage, nameOfMinutes, neighbourings } from "../labels.js";
import { playable } from "../languages.js";
import { rulesOf } from "../model.js";
import { type Form, more } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words.js";
import { dayOf, nameOfDay } from "./days.js";
import { type Choices, phaseOf, type Round, shapes } from "./round.js";

export class Terms {
  readonly #text = h("div");
  /** For the panel. */
  readonly element = h("div", { class: "terms" }, this.#text);
  readonly settings: HTMLElement;
  /** They are in the panel until the round begins, and then among the settings. */
  readonly #menus: HTMLElement;
  readonly #placeAmongSettings = h("div");
  /** What a board of the day does not leave open. */
  readonly #ownChoices: HTMLElement[];

  constructor(form: Form<Choices>, hints: HTMLElement) {
    this.#ownChoices = [form.select(t("Game"), "game", games), form.select(t("Time"), "minutes", durations)];
    this.#menus = h("div", { class: "fields" }, ...this.#ownChoices, form.select(t("Language"), "lang", playable));
    this.settings = h(
      "section",
      { class: "card stack settings", "aria-label": t("Next round") },
      hints,
      this.#placeAmongSettings,
      more(
        t("Other boards and values"),
        h(
          "div",
          { class: "fields" },
          form.select(t("Shape"), "shape", shapes),
          form.select(t("Neighbours"), "neighbours", neighbourings),
        ),
        form.checkbox(t("Edges join"), "wrap"),
        form.text(t("Letter values"), "values", { placeholder: "c:9, t:3" }),
      ),
    );
  }

  show(round: Round | undefined, minutes: number): void {
    const isReady = phaseOf(round) === "ready";
    const place = isReady ? this.element : this.#placeAmongSettings;
    const day = dayOf(round);
    this.element.hidden = !isReady;
    if (this.#menus.parentElement !== place) place.append(this.#menus);
    for (const menu of this.#ownChoices) menu.hidden = isReady && day !== undefined;
    if (!round) return;
    const { game, lang, neighbours, wrap, values } = round;
    const rule = [
      t("Join touching tiles to spell words of {} letters or more.", rulesOf[game].minLength),
      neighbours === "four" && t("Corners do not touch."),
      wrap && t("Each edge joins the opposite one: tap the tiles to cross it."),
      values && t("These letters have other values: {}.", values),
    ];
    fill(
      this.#text,
      h("h2", { class: "totals" }, day ? t("The board of {}", nameOfDay(day)) : t("Ready?")),
      h("p", {}, inOneLine(games[game], nameOfMinutes(minutes), nameOfLanguage(lang))),
      h("p", { class: "hint" }, rule.filter(Boolean).join(" ")),
    );
  }
}
