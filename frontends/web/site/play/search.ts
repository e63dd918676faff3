// A word search, or a Strands board, to play on screen.
import type { Cell } from "../../package/types.js";
import type { Find } from "../engine/jobs.js";
import { countOf, levels } from "../labels.js";
import { named, playable } from "../languages.js";
import { linkTo, type Shared } from "../link.js";
import { sameCell } from "../model.js";
import { type Checked, isFlag, keyOf, objectOf, parserOf } from "../shape.js";
import { Draft } from "../store/draft.js";
import { Shelf } from "../store/shelf.js";
import { ask } from "../ui/ask.js";
import { Board } from "../ui/board.js";
import { Form, tool, toolbar } from "../ui/controls.js";
import { dockForView } from "../ui/dock.js";
import { h } from "../ui/dom.js";
import { Status } from "../ui/status.js";
import { pageLanguage, t } from "../words.js";
import { Checklist } from "./checklist.js";
import { lettersOn, Marking, marks } from "./marking.js";
import { isFound, isUnderWay, type Puzzle, puzzleFrom, puzzleRules, toShare } from "./puzzle.js";
import type { Table } from "./table.js";
import { themes } from "./themes.js";
import { translations } from "./translations.js";
import { Verdict } from "./verdict.js";

const isChoices = objectOf({ theme: keyOf(themes), level: keyOf(levels), lang: keyOf(playable), bends: isFlag });
const usualChoices = (): Checked<typeof isChoices> => ({
  theme: "Space",
  level: "medium",
  lang: pageLanguage in playable && pageLanguage in translations ? pageLanguage : "en",
  bends: false,
});
const themeNames: typeof themes = {
  Animals: t("Animals"),
  Kitchen: t("Kitchen"),
  Music: t("Music"),
  Ocean: t("Ocean"),
  Space: t("Space"),
  Weather: t("Weather"),
};

export class SearchTable implements Table {
  readonly #choices: Draft<Checked<typeof isChoices>>;
  readonly #shelf: Shelf<Puzzle>;
  readonly #status = new Status();
  readonly #board = new Board("search");
  readonly #marking = new Marking(this.#board, () => this.#puzzle, {
    onMove: () => this.#follow(),
    isWanted: (cells) => this.#freshAmong(this.#wordsOn(cells)) !== undefined,
    onMark: (cells) => this.#judge(cells),
  });
  readonly #checklist = new Checklist();
  readonly #verdict = new Verdict();
  readonly #again = tool(t("Play again"), "again", () => void this.#playAgain());
  readonly #hint = tool(t("Hint"), "hint", () => this.#giveHint());
  readonly desk = [
    h("div", { class: "stage" }, this.#board.element),
    h(
      "section",
      { class: "card panel", "aria-label": t("This puzzle") },
      h("div", { class: "scoreline" }, this.#checklist.title, this.#verdict.element),
      this.#checklist.element,
    ),
    toolbar(
      tool(t("New puzzle"), "dice", () => void this.#leaveFor(t("New puzzle"), () => this.#make())),
      tool(t("Copy link"), "link", () => {
        if (this.#puzzle) void this.#status.share(linkTo("play", toShare(this.#puzzle)));
      }),
      this.#hint,
      this.#again,
      this.#board.zoom,
    ),
  ];
  readonly settings: HTMLElement;
  /** Every place where a word reads, as the engine finds them: a link carries no key. */
  #key: Find[] | undefined;
  /** What was marked before the key came. */
  #early: Cell[][] = [];
  #hinted: Find | undefined;
  #isMaking = false;

  constructor(private readonly tab: "search" | "strands") {
    this.#choices = new Draft(`${tab}-choices`, parserOf(isChoices, { lang: "en", bends: false }), usualChoices);
    this.#shelf = new Shelf(tab, puzzleRules, () => this.#draw());
    const form = new Form(this.#choices.value, () => this.#choices.save());
    this.settings = h(
      "section",
      { class: "card stack settings", "aria-label": t("Next puzzle") },
      h("p", { class: "caption" }, t("For a new puzzle")),
      h(
        "div",
        { class: "fields" },
        form.select(t("Theme"), "theme", themeNames),
        form.select(t("Level"), "level", levels),
        form.select(t("Language"), "lang", playable),
      ),
      tab === "search" && form.checkbox(t("The words bend"), "bends"),
    );
    this.#hint.hidden = true;
    this.#board.grid.classList.add("draggable");
    this.#again.hidden = true;
  }

  async show(shared?: Shared): Promise<void> {
    dockForView(this.#status.element);
    if (this.#puzzle) this.#lay(this.#puzzle);
    else if (!shared) this.#make();
    if (!shared) return;
    const sent = puzzleFrom(shared);
    if (this.#shelf.holds(sent)) this.#deal(sent);
    else await this.#leaveFor(t("Open the link"), () => this.#deal(sent));
  }

  get #puzzle(): Puzzle | undefined {
    return this.#shelf.game;
  }

  async #leaveFor(action: string, leave: () => void): Promise<void> {
    const puzzle = this.#puzzle;
    const detail = t("You have found {}, and there are more.", countOf.words(puzzle?.found.length ?? 0));
    const isFree = !puzzle || !isUnderWay(puzzle);
    if (isFree || (await ask(t("Leave this puzzle?"), detail, { yes: action, no: t("Keep playing") }))) leave();
  }

  async #playAgain(): Promise<void> {
    const puzzle = this.#puzzle;
    if (!puzzle) return;
    const detail = t("That erases the {} that you found.", countOf.words(puzzle.found.length));
    if (await ask(t("Play this puzzle again?"), detail, { yes: t("Erase and play"), no: t("Keep my words") }))
      this.#deal(this.#shelf.again(puzzle));
  }

  #make(): void {
    const { theme, level, lang, bends } = this.#choices.value;
    const [title, words] = translations[lang]?.[theme] ?? [theme, themes[theme]];
    const letters = { lang: named(lang), foldAccents: lang !== "en" };
    // Or a puzzle that was asked for earlier would land, and be kept in place of this one.
    if (this.#isMaking) this.#status.engine.abandon();
    this.#isMaking = true;
    this.#status.attempt(async () => {
      const kind = bends ? "snake" : this.tab;
      const room = kind === "strands" ? { partial: true } : { size: "12x12" };
      const { result } = await this.#status.engine.run("make", { ...letters, kind, words, level, ...room });
      const key = result.words ?? result.matches;
      const [spangram, hideWords] = [key.find((one) => one.spangram)?.word, result.blanks];
      const listed = key.map(({ word }) => word);
      this.#deal(puzzleFrom({ ...letters, kind, grid: result.grid, title, words: listed, spangram, hideWords }));
    });
  }

  #deal(puzzle: Puzzle): void {
    this.#shelf.put(puzzle);
    this.#lay(puzzle);
  }

  /** Draws the grid at once, and the list when the engine has given the key. */
  #lay(puzzle: Puzzle): void {
    const { kind, grid, words, secret, foldAccents, lang } = puzzle;
    const options = { kind, words: [...words, ...secret], foldAccents, lang: named(lang) };
    this.#key = this.#hinted = undefined;
    this.#early = [];
    this.#isMaking = false;
    this.#board.draw(grid, this.tab, { neighbours: kind === "snake" ? "four" : "eight" });
    this.#marking.reset();
    this.#checklist.showTitle(puzzle);
    this.#verdict.say("");
    this.#status.engine.abandon();
    this.#status.attempt(async () => {
      const { finds, missing } = await this.#status.engine.run("solve", {
        kind: "search",
        grid: JSON.stringify(grid),
        options,
      });
      this.#status.note(missing.length > 0 ? [t("These words are not in the grid: {}", missing.join(", "))] : []);
      this.#key = finds;
      this.#draw();
      for (const cells of this.#early.splice(0)) this.#judge(cells);
    });
  }

  #wordsOn(cells: Cell[]): Find[] {
    const puzzle = this.#puzzle;
    const here = (puzzle && this.#key?.filter((find) => marks(puzzle, cells, find))) ?? [];
    const isForward = (find: Find) => Number(sameCell(find.cells[0] ?? [0, 0], cells[0]));
    return here.sort((a, b) => isForward(b) - isForward(a));
  }

  #freshAmong(finds: Find[]): Find | undefined {
    const puzzle = this.#puzzle;
    return puzzle && finds.find(({ word }) => !isFound(puzzle, word));
  }

  #judge(marked: Cell[]): void {
    const puzzle = this.#puzzle;
    if (!this.#key) this.#early.push(marked);
    if (!puzzle || !this.#key) return;
    const here = this.#wordsOn(marked);
    const fresh = this.#freshAmong(here);
    if (fresh) {
      const { word, cells } = fresh;
      const praise =
        word === puzzle.spangram ? t("the spangram!") : puzzle.secret.includes(word) ? t("a secret word!") : t("found");
      if (fresh === this.#hinted) this.#hinted = undefined;
      this.#shelf.put({ ...puzzle, found: [...puzzle.found, { word, cells }] });
      this.#draw(`${word}: ${praise}`, true);
    } else if (marked.some((cell) => !sameCell(cell, marked[0]))) {
      this.#draw(here[0] ? `${here[0].word}: ${t("already found")}` : t("That is not one of the words."), false);
    } else {
      this.#drawRings();
    }
  }

  /** The spangram is kept for last. */
  #giveHint(): void {
    const key = this.#key ?? [];
    this.#hinted = this.#freshAmong(key.filter(({ word }) => word !== this.#puzzle?.spangram)) ?? this.#freshAmong(key);
    this.#draw(t("The {} ringed letters make a word.", this.#hinted?.cells.length ?? 0));
  }

  #follow(): void {
    const puzzle = this.#puzzle;
    if (puzzle && puzzle.kind !== "search") this.#verdict.say(lettersOn(puzzle.grid, this.#marking.cells));
    this.#drawRings();
  }

  #drawRings(): void {
    const { found = [], spangram } = this.#puzzle ?? {};
    const words = found.map(({ word, cells }) => ({ cells, spangram: word === spangram }));
    if (this.tab === "strands") this.#board.showStrands(words, this.#hinted?.cells ?? [], this.#marking.cells);
    else
      this.#board.showRings(
        words.map(({ cells }) => cells),
        this.#marking.cells,
      );
  }

  #draw(verdict = "", isGood?: boolean): void {
    if (!this.#puzzle || !this.#key) return;
    const isDone = this.#checklist.show(this.#puzzle, this.#key);
    this.#again.hidden = !isDone;
    this.#hint.hidden = isDone || this.tab !== "strands";
    if (isDone) this.#verdict.say(t("You found them all!"), true);
    else this.#verdict.say(verdict, isGood);
    this.#drawRings();
  }
}
