// Solve's controls that are not needed for every board.
import { encodings, neighbourings } from "../labels.js";
import { languages } from "../languages.js";
import { LONGEST_SIDE, type Size } from "../model.js";
import { button, field, fileButton, type Form, more, row } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words.js";
import { dictionaryOf, hasSendersPuzzle } from "./excerpt.js";
import { dictionaries, type State } from "./state.js";

/** Text that could not be read goes into its box, and so into the draft, unless it is longer than this. */
const LONGEST_TEXT = 200_000;

interface Listener {
  onSide(side: keyof Size, length: number): void;
  onWords(words: string): void;
  onBends(bends: boolean): void;
  onDictionary(file: File): void;
  onText(): void;
}

function legendOf(lead: string, keys: Record<string, string>): HTMLElement {
  const legend = Object.entries(keys).map(([key, meaning]) =>
    h("span", {}, h("kbd", { dir: "ltr" }, key), ` ${meaning}`),
  );
  return h("p", { class: "hint legend" }, h("span", {}, lead), ...legend);
}

const otherRules = (form: Form<State>) =>
  more(
    t("Other boards, tiles and rules"),
    form.select(t("Neighbours"), "neighbours", neighbourings),
    form.checkbox(t("Edges join"), "wrap"),
    legendOf(t("Tiles:"), {
      "[a/b]": t("either"),
      "[re-]": t("starts a word"),
      "[-ing]": t("ends one"),
      "[e:7]": t("is worth 7"),
    }),
    form.text(t("Letter values"), "values", { placeholder: "c:9, t:3" }),
    form.text(t("Your own rules, as a record"), "record", {
      rows: 2,
      class: "mono",
      placeholder: '{"base": "big", "minLength": 5}',
    }),
  );

export class Settings {
  readonly element: HTMLElement;
  readonly #sides = {
    rows: h("input", { type: "number", min: 1, max: LONGEST_SIDE }),
    cols: h("input", { type: "number", min: 1, max: LONGEST_SIDE }),
  };
  readonly #words = h("textarea", { rows: 2, placeholder: t("Leave empty to use the dictionary"), dir: "auto" });
  readonly #wordsField = field(t("Words to look for"), this.#words);
  readonly #bends = h("input", { type: "checkbox" });
  readonly #bendsField = h("label", { class: "check" }, this.#bends, t("The words bend, across and down"));
  /** The words are what a word search is about, so there they stand beside the results. */
  readonly wordsPlace = { boggle: h("div"), search: h("div") };
  readonly #dictionary: HTMLElement;
  readonly #fileName = h("bdi", { class: "hint" });
  readonly #fileRow: HTMLElement;
  readonly #textBox: HTMLDetailsElement;
  readonly #otherRules: HTMLDetailsElement;

  constructor(
    private readonly form: Form<State>,
    private readonly state: State,
    listener: Listener,
  ) {
    const { rows, cols } = this.#sides;
    const chooseFile = fileButton(t("Choose a dictionary"), (file) => {
      listener.onDictionary(file);
    });
    const readIt = button(t("Read it"), () => {
      listener.onText();
    });
    this.#dictionary = form.select(t("Dictionary"), "dictionary", dictionaries);
    this.#fileRow = row(chooseFile, this.#fileName, form.select(t("Encoding"), "encoding", encodings));
    this.#textBox = more(
      t("Enter the grid as text"),
      form.text(t("Grid as text"), "text", { rows: 4, class: "mono", placeholder: "pers latg sine ters" }),
      row(readIt),
    );
    this.#otherRules = otherRules(form);
    this.element = h(
      "section",
      { class: "card stack settings", "aria-label": t("Settings") },
      legendOf(t("Type, paste or drop a grid, or a picture of one."), {
        "?": t("any letter"),
        ".": t("a hole"),
        "[th]": t("one tile"),
      }),
      h(
        "div",
        { class: "fields" },
        form.select(t("Language"), "lang", languages),
        this.#dictionary,
        field(t("Rows"), rows),
        field(t("Columns"), cols),
      ),
      this.#fileRow,
      this.wordsPlace.boggle,
      this.#bendsField,
      form.checkbox(t("Ignore accents"), "foldAccents"),
      this.#textBox,
      this.#otherRules,
    );

    this.#words.addEventListener("input", () => {
      listener.onWords(this.#words.value);
    });
    this.#bends.addEventListener("input", () => {
      listener.onBends(this.#bends.checked);
    });
    for (const side of ["rows", "cols"] as const) {
      const input = this.#sides[side];
      input.addEventListener("input", () => {
        if (input.value) listener.onSide(side, input.valueAsNumber);
      });
    }
  }

  refresh(): void {
    const { kind } = this.state;
    const sheet = this.state[kind];
    this.form.refresh();
    for (const side of ["rows", "cols"] as const) this.#sides[side].valueAsNumber = (sheet.large ?? sheet)[side];
    this.#words.value = sheet.words;
    const { record, values, neighbours, wrap } = this.state;
    this.#otherRules.hidden = kind !== "boggle";
    this.#otherRules.open ||= Boolean(record || values) || neighbours !== "eight" || wrap; // so that none is in force unseen
    this.#bends.checked = sheet.bends ?? false;
    this.#bendsField.hidden = kind !== "search";
    this.#wordsField.hidden = kind === "strands";
    if (kind !== "strands" && !this.wordsPlace[kind].hasChildNodes()) this.wordsPlace[kind].append(this.#wordsField);
  }

  focusWords(): void {
    this.#words.focus();
  }

  /** Shows the one in force, which a single tile can change. */
  showDictionary(): void {
    const dictionary = dictionaryOf(this.state);
    const isOthers = !hasSendersPuzzle(this.state);
    this.#fileRow.hidden = dictionary !== "own";
    fill(this.#fileName, this.state.own?.name);
    for (const option of this.#dictionary.querySelectorAll("option")) {
      option.hidden = option.disabled = option.value === "sent" && isOthers;
      if (option.value === dictionary) option.selected = true;
    }
  }

  /** Shows text that could not be read, so that it can be put right. */
  showText(text: string): void {
    if (text.length > LONGEST_TEXT) return;
    this.state.text = text;
    this.form.refresh();
    this.#textBox.open = true;
  }
}
