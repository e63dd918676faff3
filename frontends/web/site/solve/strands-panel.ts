// A Strands board's answers, given away one at a time.
import type { Cell } from "../../package/types.js";
import type { Answer, Find } from "../engine/jobs.js";
import { nameOf } from "../labels.js";
import type { Board } from "../ui/board.js";
import { button, field, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { asSentences, type Saying } from "../ui/wording.js";
import { t } from "../words.js";
import { advisor } from "./advisor.js";
import { quoted, type Sheet } from "./state.js";

const CUT_SHORT = t("The search stopped at its work limit. Give the number of answers, or a word that you have");

const hint = (text: string) => h("p", { class: "hint", dir: "auto" }, text);
const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export class StrandsPanel {
  readonly #totals = h("h2", { class: "totals", "aria-live": "polite" });
  readonly #hint = button(t("Hint"), () => this.#giveHint());
  readonly #next = button(t("Reveal a word"), () => this.#reveal(1), "primary");
  readonly #all = button(t("All"), () => this.#reveal(Infinity));
  readonly #remarks = h("div", { class: "stack" });
  readonly #list = h("ul", { class: "chips in-force", "aria-label": t("Answers"), tabindex: -1 });
  readonly #said = h("p", { class: "unseen", role: "status" });
  readonly #inputs = {
    answers: h("input", { type: "number", min: 1, max: 16, placeholder: t("Any") }),
    words: h("input", { dir: "auto", spellcheck: "false", autocapitalize: "none" }),
    refused: h("input", { dir: "auto", spellcheck: "false", autocapitalize: "none" }),
  };
  readonly scroller = h(
    "div",
    { class: "scroller" },
    this.#remarks,
    this.#list,
    h(
      "div",
      { class: "fields" },
      field(t("Answers"), this.#inputs.answers),
      field(t("Words you have"), this.#inputs.words),
      field(t("Words refused"), this.#inputs.refused),
    ),
    this.#said,
  );
  readonly element = h(
    "section",
    { class: "card panel", "aria-label": t("Answers") },
    h("div", { class: "stepper reveal" }, this.#totals, this.#hint, this.#next, this.#all),
    this.scroller,
  );
  /** The spangram is last, as it gives the theme away. */
  #finds: Find[] = [];
  /** It outlasts a new solve of the same tiles, so that what was seen stays. */
  #revealed = new Set<string>();
  #tiles = "";
  #hinted: Cell[] = [];

  constructor(
    private readonly board: Board,
    private readonly onChange: (changes: Partial<Sheet>) => void,
  ) {
    for (const [key, input] of Object.entries(this.#inputs)) {
      input.addEventListener("input", () => onChange({ [key]: input.value }));
    }
  }

  refresh({ answers = "", words, refused = "" }: Sheet): void {
    this.#inputs.answers.value = answers;
    this.#inputs.words.value = words.replaceAll("\n", ", ");
    this.#inputs.refused.value = refused;
  }

  clear(reason = ""): void {
    this.#setFinds([], reason ? [reason] : []);
  }

  show({ finds, tiles, notes, complete }: Answer, remarks: Saying[]): void {
    if (this.#tiles !== JSON.stringify(tiles)) this.#revealed.clear();
    this.#tiles = JSON.stringify(tiles);
    const inOrder = finds.toSorted((a, b) => Number(a.spangram ?? false) - Number(b.spangram ?? false));
    this.#setFinds(inOrder, [...remarks, ...notes, ...(complete || finds.length > 0 ? [] : [CUT_SHORT])]);
  }

  #setFinds(finds: Find[], remarks: Saying[]): void {
    this.#finds = finds;
    this.#hinted = [];
    fill(this.#remarks, ...remarks.flatMap((remark) => asSentences(remark, advisor)).map(hint));
    this.#draw();
  }

  #isShown({ word }: Find): boolean {
    const own = this.#inputs.words.value.split(/[,;\s]/).concat(this.#inputs.words.value.split(/[,;]/));
    return this.#revealed.has(word) || own.some((typed) => lettersOf(typed) === lettersOf(word));
  }

  get #hidden(): Find[] {
    return this.#finds.filter((find) => !this.#isShown(find));
  }

  #giveHint(): void {
    this.#hinted = this.#hidden[0]?.cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]) ?? [];
    fill(this.#said, t("One answer uses {}", this.#hinted.map(nameOf).join("; ")));
    this.#draw();
  }

  #reveal(count: number): void {
    const fresh = this.#hidden.slice(0, count);
    for (const { word } of fresh) this.#revealed.add(word);
    fill(this.#said, fresh.map(({ word, cells }) => `${word}: ${cells.map(nameOf).join(t(" to "))}`).join(". "));
    this.#hinted = [];
    this.#draw();
    if (this.#next.disabled) this.#list.focus();
    this.board.reveal(fresh[0]?.cells);
  }

  #refuse(word: string): void {
    const { refused } = this.#inputs;
    refused.value = [refused.value.trim(), quoted(word)].filter(Boolean).join(", ");
    this.onChange({ refused: refused.value });
    this.#list.focus();
  }

  #draw(): void {
    const shown = this.#finds.filter((find) => this.#isShown(find));
    const chipOf = ({ word, spangram }: Find) =>
      h(
        "li",
        { class: spangram ? "chip spangram" : "chip" },
        h("span", {}, h("bdi", {}, word), spangram && h("small", {}, ` ${t("spangram")}`)),
        this.#revealed.has(word) && iconButton(t("The game refused “{}”", word), "close", () => this.#refuse(word)),
      );
    const total = this.#finds.length;
    fill(
      this.#totals,
      total === 0
        ? t("Answers")
        : shown.length === 0
          ? t("{} answer|{} answers", total)
          : t("{} of {}", shown.length, total),
    );
    fill(this.#list, ...shown.map(chipOf));
    this.#hint.disabled = this.#next.disabled = this.#all.disabled = shown.length === total;
    this.board.showStrands(shown, this.#hinted);
  }
}
