// A word search to play on screen.
import type { Cell } from "../../package/types.js";
import type { Find } from "../engine/jobs.js";
import { linkTo, type Shared } from "../link.js";
import { isDrawable, levels, sameCell } from "../model.js";
import { restore, save } from "../saved.js";
import { arrayOf, type Checked, isCount, isFlag, isText, keyOf, objectOf } from "../shape.js";
import { Board } from "../ui/board.js";
import { button, Form, row } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { Status } from "../ui/status.js";
import type { View } from "../view.js";
import { Marker } from "./marker.js";
import { themes } from "./themes.js";

const isCell = (value: unknown): value is Cell => arrayOf(isCount)(value) && value.length === 2;
const isChoices = objectOf({ theme: keyOf(themes), level: keyOf(levels) });
const isPuzzle = objectOf({
  grid: isDrawable,
  title: isText,
  words: arrayOf(isText),
  hideWords: isFlag,
  foldAccents: isFlag,
  found: arrayOf(objectOf({ word: isText, cells: arrayOf(isCell) })),
});
type Puzzle = Checked<typeof isPuzzle>;

export class SearchGame implements View {
  readonly element = h("div", { class: "contents" });
  readonly #choices = restore("search-choices", isChoices) ?? { theme: "Space", level: "medium" };
  readonly #status = new Status();
  readonly #board = new Board("search");
  readonly #marker = new Marker(this.#board, {
    onMove: () => {
      this.#drawRings();
    },
    onLine: (from, to) => {
      this.#judge(from, to);
    },
  });
  readonly #title = h("h2", { class: "totals" }, "Word search");
  readonly #list = h("ul", { class: "checklist", "aria-label": "Words to find" });
  readonly #verdict = h("p", { class: "verdict", role: "status" });
  #puzzle = restore("search", isPuzzle);
  /** Every place where a word reads, as the engine finds them: a link carries no key. */
  #key: Find[] = [];

  constructor() {
    const form = new Form(this.#choices, () => {
      save("search-choices", this.#choices);
    });
    const names = Object.fromEntries(Object.keys(themes).map((name) => [name, name])) as typeof themes;
    const how = "Drag along a word, or tap its two ends. By keyboard: the arrow keys, and Enter at each end.";
    this.#board.grid.classList.add("draggable");
    fill(
      this.element,
      h("div", { class: "stack stage" }, this.#board.element, this.#verdict, this.#status.element),
      h(
        "section",
        { class: "card stack", "aria-label": "This puzzle" },
        this.#title,
        this.#list,
        h("p", { class: "hint" }, how),
      ),
      h(
        "section",
        { class: "card stack settings", "aria-label": "Next puzzle" },
        h("div", { class: "fields" }, form.select("Theme", "theme", names), form.select("Level", "level", levels)),
        row(
          button("New puzzle", () => {
            this.#make();
          }),
          button("Copy link", () => {
            this.#share();
          }),
        ),
      ),
    );
  }

  show(shared?: Shared): void {
    const known = this.#puzzle;
    if (shared && String([shared.grid, shared.words]) !== String([known?.grid, known?.words])) this.#open(shared);
    else if (known) this.#open(known, known.found);
    else this.#make();
  }

  #make(): void {
    const { theme, level } = this.#choices;
    this.#status.engine.abandon();
    this.#status.attempt(async () => {
      const { result } = await this.#status.engine.run("make", { words: themes[theme], level, size: "12x12" });
      this.#open({ grid: result.grid, title: theme, words: result.matches.map(({ word }) => word) });
    });
  }

  #open(from: Omit<Shared, "kind">, found: Puzzle["found"] = []): void {
    const { grid, title = "Word search", words = [], hideWords = false, foldAccents = false } = from;
    this.#status.engine.abandon();
    this.#status.attempt(async () => {
      const question = { kind: "search", grid: JSON.stringify(grid), options: { words, foldAccents } } as const;
      const { finds, missing } = await this.#status.engine.run("solve", question);
      this.#status.note(missing.length > 0 ? [`These words are not in the grid: ${missing.join(", ")}`] : []);
      this.#key = finds;
      this.#puzzle = { grid, title, words, hideWords, foldAccents, found };
      this.#board.draw(grid);
      this.#marker.reset();
      this.#draw("");
    });
  }

  #share(): void {
    if (!this.#puzzle) return;
    const { grid, title, words, hideWords, foldAccents } = this.#puzzle;
    void this.#status.share(linkTo("play", { kind: "search", grid, title, words, hideWords, foldAccents }));
  }

  #isFound(word: string): boolean {
    return this.#puzzle?.found.some((find) => find.word === word) ?? false;
  }

  #judge(from: Cell, to: Cell): void {
    const along = (a: Cell, b: Cell) => this.#key.filter(({ cells }) => sameCell(a, cells[0]) && sameCell(b, cells[1]));
    const here = [...along(from, to), ...along(to, from)];
    const fresh = here.find(({ word }) => !this.#isFound(word));
    if (fresh) {
      this.#puzzle?.found.push({ word: fresh.word, cells: fresh.cells });
      this.#draw(`${fresh.word}: found`, "good");
    } else if (!sameCell(from, to)) {
      this.#draw(here[0] ? `${here[0].word}: already found` : "That is not one of the words.", "bad");
    }
  }

  #drawRings(): void {
    this.#board.showRings(this.#puzzle?.found.map(({ cells }) => cells) ?? [], this.#marker.line);
  }

  #draw(verdict: string, mood = ""): void {
    if (!this.#puzzle) return;
    save("search", this.#puzzle);
    const { title, found, hideWords } = this.#puzzle;
    const words = [...new Set(this.#key.map(({ word }) => word))].sort((a, b) => a.localeCompare(b));
    const itemOf = (word: string) =>
      this.#isFound(word)
        ? h("li", { class: "found" }, h("s", {}, word), h("span", { class: "unseen" }, " (found)"))
        : !hideWords && h("li", {}, word);
    fill(this.#title, h("bdi", {}, title), " ", h("span", {}, `${found.length} of ${words.length} found`));
    fill(this.#list, ...words.map(itemOf));

    const done = words.length > 0 && found.length === words.length;
    this.#verdict.className = `verdict ${done ? "good" : mood}`;
    fill(this.#verdict, done ? "You found them all!" : verdict);
    this.#drawRings();
  }
}
