// The clock, and the box that a word is typed or traced into.
import type { Cell } from "../../package/types.js";
import { isHole, partsOf } from "../tiles.js";
import type { Board } from "../ui/board.js";
import { iconButton, keepingFocus } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { phaseOf, type Round } from "./round.js";
import { Tracer } from "./tracer.js";

const URGENT_SECONDS = 15;

export class Entry {
  readonly #clock = h("p", { class: "clock", role: "timer", "aria-label": t("Time left") });
  readonly #word = h("input", {
    "aria-label": t("Your word"),
    placeholder: t("Type or drag"),
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  readonly element = h(
    "form",
    { class: "entry" },
    this.#clock,
    h("div", { class: "word-box" }, this.#word, keepingFocus(iconButton(t("Clear"), "close", () => this.clear()))),
    keepingFocus(h("button", { class: "primary" }, t("Enter"))),
  );
  readonly #tracer: Tracer;

  /** `onWord` is given an empty path for a word that was typed. */
  constructor(
    board: Board,
    private readonly round: () => Round | undefined,
    private readonly onWord: (word: string, path: Cell[]) => void,
  ) {
    const faceAt = ([row, col]: Cell) => partsOf(round()?.grid[row]?.[col] ?? "").face;
    this.#tracer = new Tracer(board, {
      isOpen: (cell) => phaseOf(round()) === "playing" && !isHole(faceAt(cell)),
      onPath: (path) => (this.#word.value = path.map(faceAt).join("").replaceAll("-", "")),
      onDone: () => this.#submit(),
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
      this.focus();
    });
    // Wherever the focus has gone, a letter is meant for the word.
    document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
      const isForAnother =
        ctrlKey || metaKey || (target as Element).closest("input:not([type=radio]), textarea, select, dialog");
      if (/^\p{L}$/u.test(key) && !isForAnother && this.#word.offsetParent) this.#word.focus();
    });
    this.#word.addEventListener("input", () => this.#tracer.reset());
    this.#word.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.clear();
    });
  }

  /** But not on a phone, where the keyboard would cover the board. */
  focus(): void {
    if (matchMedia("(pointer: fine)").matches) this.#word.focus({ preventScroll: true });
  }

  clear(): void {
    this.#word.value = "";
    this.#tracer.reset();
  }

  /** Puts back a word that could not be judged. */
  giveBack(word: string): void {
    this.#word.value ||= word;
  }

  tick(): void {
    const left = Math.max(0, Math.ceil(((this.round()?.endsAt ?? 0) - Date.now()) / 1000));
    this.#clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.#clock.classList.toggle("urgent", left <= URGENT_SECONDS);
  }

  #submit(): void {
    const word = this.#word.value.trim().toLowerCase();
    const { path } = this.#tracer;
    if (!word || phaseOf(this.round()) !== "playing") return;
    this.clear();
    this.onWord(word, path);
  }
}
