// A grid in; its words out.
import type { Cell, Game } from "../../package/types.js";
import type { Find, Question } from "../engine/jobs.js";
import { games, kinds, nameOf, nameOfSize } from "../labels.js";
import type { Shared } from "../link.js";
import { asPasted, fitsIn, LONGEST_SIDE, rulesOf, type Size } from "../model.js";
import { cameraButton, fileButton, Form, tool, toolbar } from "../ui/controls.js";
import { dockForView } from "../ui/dock.js";
import { fill, h } from "../ui/dom.js";
import { Status } from "../ui/status.js";
import type { View } from "../view.js";
import { t } from "../words.js";
import { advisorThatSets } from "./advisor.js";
import { cleared } from "./belongings.js";
import { Bonuses } from "./bonuses.js";
import { Editor } from "./editor.js";
import { tie, tieSaved } from "./excerpt.js";
import { Intake } from "./intake.js";
import { PictureCheck } from "./picture-check.js";
import { questionOf, remarksOn, whatIsLacking } from "./question.js";
import { Results } from "./results.js";
import { Settings } from "./settings.js";
import { changesFrom, linkFor } from "./sharing.js";
import { isSide, orderFor, orders, rulesIn, sizeAfter, type State, tilesOf } from "./state.js";
import { StrandsPanel } from "./strands-panel.js";
import { WordSources } from "./word-sources.js";
import { Work } from "./work.js";

const MOST_SHOWN = 2000;

class Solve implements View {
  readonly element = h("div", { class: "view solve" });
  readonly #work = new Work();
  readonly #state = this.#work.state;
  readonly #advisor = advisorThatSets((key, value) => this.#set(key, value));
  readonly #status = new Status(this.#advisor);
  readonly #form = new Form<State>(this.#state, (key, before) => this.#follow(key, before));
  readonly #sources = new WordSources(this.#work, this.#status, {
    replace: (changes) => this.#replace(changes),
    redraw: () => this.#redraw(),
    chooseLanguage: (lang) => this.#set("lang", lang),
  });
  readonly #intake = new Intake(this.element, this.#work, this.#status, {
    onGrid: (changes) => this.#replace(changes),
    onRefusal: (text) => {
      if (text !== undefined) this.#settings.showText(text);
      this.#list();
    },
    onWords: (words, file) => this.#sources.takeList(words, file),
    nextStep: () => this.#pictureCheck.offer,
  });
  readonly #editor = new Editor({
    onTiles: (changes, doubt) => {
      this.#work.setTiles(changes);
      this.#undo.disabled = !this.#work.canUndo;
      this.#solve();
      if (doubt) this.#intake.raise(doubt);
    },
    onGrid: (text) => this.#intake.readText(text),
    onMove: () => {
      this.#drawBonuses();
      this.#pictureCheck.draw();
    },
  });
  readonly #pictureCheck: PictureCheck = new PictureCheck(this.#work, this.#editor, this.#status, () => this.#redraw());
  readonly #bonuses = new Bonuses((tile) => this.#editor.setTile(this.#editor.current, tile));
  readonly #settings = new Settings(this.#form, this.#state, {
    onSide: (side, length) => {
      if (isSide(length)) this.#resize({ [side]: length });
      else this.#status.fail(t("Give a size from 1 to {}. A larger grid can be pasted or opened.", LONGEST_SIDE));
    },
    onWords: (words) => {
      this.#work.sheet.words = words;
      if (this.#sources.becomesWordSearch()) this.#settings.focusWords();
      else this.#solve();
    },
    onBends: (bends) => {
      this.#work.sheet.bends = bends || undefined;
      this.#solve();
    },
    onDictionary: (file) => this.#sources.openDictionary(file),
    onText: () => this.#intake.readText(this.#state.text),
  });
  readonly #game = this.#form.select(t("Game"), "game", games);
  readonly #order = this.#form.segments(t("Order"), "order", orders);
  readonly #found = this.#form.text(t("Words you have found"), "found", { rows: 1 });
  readonly #strands = new StrandsPanel(this.#editor.board, (changes) => {
    Object.assign(this.#work.sheet, changes);
    this.#solve();
  });
  readonly #results = new Results(
    [this.#sources.languageOffer, this.#settings.wordsPlace.search],
    [this.#order, this.#found],
    this.#advisor,
    {
      onFilter: () => this.#list(),
      onChoose: (find) => this.#mark(find),
    },
  );
  readonly #tooLarge = h("p", { class: "card hint too-large" });
  readonly #undo = tool(t("Undo"), "undo", () => {
    this.#work.undo();
    this.#redraw();
  });
  #rings: Cell[][] = [];
  #revision = 0;
  #listing = 0;

  constructor() {
    const { board } = this.#editor;
    const title = h(
      "div",
      { class: "title" },
      h("h1", {}, t("Solve")),
      this.#form.segments(t("Puzzle"), "kind", kinds),
      this.#game,
    );
    const tools = toolbar(
      cameraButton((file) => this.#intake.openFile(file)),
      tool(t("Clear"), "clear", () => this.#clear()),
      fileButton(t("Open a file"), (file) => this.#intake.openFile(file), "open"),
      tool(t("Copy link"), "link", () => this.#share()),
      this.#undo,
      board.zoom,
    );
    const stage = h("div", { class: "stage" }, board.element, this.#tooLarge, this.#bonuses.element);
    const desk = h("div", { class: "desk" }, title, stage, tools, this.#results.element, this.#strands.element);
    fill(this.element, desk, this.#settings.element);
  }

  show(shared?: Shared): void {
    dockForView(this.#status.element);
    if (shared) this.#replace(changesFrom(shared, this.#state));
    else this.#redraw();
  }

  get #panel(): Results | StrandsPanel {
    return this.#state.kind === "strands" ? this.#strands : this.#results;
  }

  /** After the user has changed a control. */
  #follow(key: keyof State, before: State): void {
    if (key === "lang" && this.#state.dictionary === "common") this.#state.dictionary = "english"; // only English has everyday words
    if (key === "dictionary" && this.#state.dictionary === "sent" && before.sent)
      this.#state.sent = tie(before.sent, before);
    if (key === "kind" && before.kind === "boggle" && this.#state.kind === "search" && before.boggle.came === "either")
      this.#sources.moveToWordSearch();
    if (key === "text") this.#work.save();
    else if (key === "order" || key === "found") this.#list();
    else if (key === "game") this.#followGame(before.game);
    else this.#redraw();
    if (key === "lang") this.#sources.tellOfOwnDictionary();
  }

  /** As if by its control. */
  #set<Key extends keyof State>(key: Key, value: State[Key]): void {
    const before = { ...this.#state };
    this.#state[key] = value;
    this.#follow(key, before);
  }

  #followGame(before: Game): void {
    if (rulesOf[before].hasBonuses !== rulesOf[this.#state.game].hasBonuses)
      this.#state.order = orderFor(this.#state.game, this.#state);
    const { rows, cols, large } = this.#work.sheet;
    const size = sizeAfter({ rows, cols }, before, this.#state.game);
    if (large) this.#redraw();
    else this.#resize(size);
    if (large || fitsIn({ rows, cols }, size)) return;
    const keep = { label: t("Keep {}", nameOfSize({ rows, cols })), take: () => this.#resize({ rows, cols }) };
    this.#status.note([t("{} is played on {}", games[this.#state.game], nameOfSize(size))], keep);
  }

  /** Letters that ran past the board's end are laid out again on the new size. */
  #resize(size: Partial<Size>): void {
    const { overflow } = this.#editor;
    const { large, ...sheet } = this.#work.sheet;
    if (large) this.#work.replace({ [this.#state.kind]: sheet });
    Object.assign(this.#work.sheet, size, { came: undefined });
    this.#redraw();
    if (overflow !== undefined) this.#editor.retype(overflow);
  }

  #replace(changes: Partial<State>): void {
    this.#work.replace(changes);
    this.#results.clearFilter();
    this.#redraw();
  }

  #clear(): void {
    this.#intake.forget();
    this.#replace({ [this.#state.kind]: cleared(this.#state), found: "" });
    this.#editor.board.focus([0, 0]);
  }

  #share(): void {
    this.#status.attempt(async () => {
      const { link, remark } = await linkFor(this.#state, this.#status.engine);
      await this.#status.share(link, remark);
    });
  }

  #redraw(): void {
    const { kind, game, record } = this.#state;
    const { sheet } = this.#work;
    const isOwnGame = record.trim() !== "";
    this.#editor.draw(
      tilesOf(sheet),
      kind,
      kind === "boggle" && !isOwnGame && rulesOf[game].qIsQu,
      rulesIn(this.#state),
    );
    this.#editor.staysPut = sheet.picture !== undefined;
    this.#game.querySelector("select")?.toggleAttribute("disabled", isOwnGame);
    this.#editor.board.element.hidden = sheet.large !== undefined;
    this.#tooLarge.hidden = sheet.large === undefined;
    this.#game.hidden = this.#order.hidden = kind !== "boggle";
    this.#results.element.hidden = kind === "strands";
    this.#strands.element.hidden = kind !== "strands";
    this.#strands.refresh(this.#state.strands);
    const { element: check } = this.#pictureCheck;
    if (check.parentElement !== this.#panel.scroller) this.#panel.scroller.prepend(check);
    this.#undo.disabled = !this.#work.canUndo;
    this.#settings.refresh();
    this.#sources.refresh();
    this.#drawBonuses();
    this.#pictureCheck.draw();
    this.#solve();
  }

  #drawBonuses(): void {
    const { kind, game } = this.#state;
    const { tiles, large } = this.#work.sheet;
    const [row, col] = this.#editor.current;
    this.#bonuses.element.hidden = kind !== "boggle" || !rulesOf[game].hasBonuses || large !== undefined;
    this.#bonuses.show(tiles[row]?.[col] ?? "");
  }

  #solve(): void {
    this.#status.clear();
    this.#revision++;
    this.#rings = [];
    this.#strands.clear();
    this.#mark();
    this.#list();
  }

  #list(): void {
    const state = this.#state;
    const listing = ++this.#listing;
    const lacking = whatIsLacking(state);
    this.#work.save();
    this.#settings.showDictionary();
    const wantsHints = state.kind === "boggle" && state.order === "hints";
    this.#found.hidden = !wantsHints;
    this.#results.hideWordTools(wantsHints);
    this.#editor.board.showHints(undefined);
    if (!this.#intake.isReadingPicture) this.#status.engine.abandon();
    const { sent } = state;
    if (sent && sent.puzzle === undefined) {
      this.#status.attempt(async () => {
        state.sent = await tieSaved(sent, state, this.#status.engine);
        this.#solve();
      });
      return;
    }
    if (lacking !== undefined) {
      this.#panel.clear(lacking);
      return;
    }
    this.#status.attempt(
      async () => {
        const question = await questionOf(state);
        if (listing !== this.#listing) return; // overtaken while a file was fetched
        await (wantsHints ? this.#showHints(question, listing) : this.#showWords(question, listing));
      },
      () => this.#panel.clear(),
    );
  }

  async #showWords(question: Question, listing: number): Promise<void> {
    const byScore = question.kind === "boggle" && this.#state.order === "score";
    const filter = question.kind === "strands" ? "" : this.#results.filter;
    const shown = { revision: this.#revision, filter, byScore, limit: MOST_SHOWN };
    const answer = await this.#status.engine.run("solve", { ...question, ...shown });
    if (listing !== this.#listing) return;
    if (answer.tiles) this.#editor.showReading(answer.tiles);
    this.#editor.board.showTopology(answer.topology); // a record may have its own
    this.#rings = question.options.words ? answer.finds.map((find) => find.cells) : [];
    this.#mark();
    if (question.kind === "strands") this.#strands.show(answer, remarksOn(this.#state));
    else this.#results.show(answer, byScore, remarksOn(this.#state));
    this.#pictureCheck.reconsider();
  }

  async #showHints({ grid, options }: Question, listing: number): Promise<void> {
    const { hints, notes } = await this.#status.engine.run("hints", {
      ...options,
      grid,
      found: asPasted(this.#state.found),
    });
    if (listing !== this.#listing) return;
    this.#results.showHints(hints, [...remarksOn(this.#state), ...notes]);
    this.#mark();
    if (this.#work.sheet.large) return;
    this.#editor.showReading(hints.grid);
    this.#editor.board.showTopology(hints);
    this.#editor.board.showHints(hints);
  }

  #mark(chosen?: Find): void {
    const { board } = this.#editor;
    const { large } = this.#work.sheet;
    if (large) {
      const place = chosen && t("“{}” runs from {}.", chosen.word, chosen.cells.map(nameOf).join(t(" to ")));
      fill(
        this.#tooLarge,
        place ?? t("This grid, {}, is too large to draw. It is solved all the same.", nameOfSize(large)),
      );
      return;
    }
    board.showPath(this.#state.kind === "boggle" ? (chosen?.cells ?? []) : []);
    if (this.#state.kind === "search") board.showRings(this.#rings, chosen?.cells);
    if (!chosen) return;
    this.#pictureCheck.putAway();
    board.reveal(chosen.cells);
  }
}

export const solveView = (): View => new Solve();
