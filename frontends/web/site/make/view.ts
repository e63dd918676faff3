// Words, or a spreadsheet of themes, in; pages out.
import type { Puzzle } from "../../package/types.js";
import { nameOfSize, plural, sizeOf } from "../model.js";
import { Draft } from "../store/draft.js";
import { fetchNamed, keepFile, warningsFor } from "../store/files.js";
import { ask } from "../ui/ask.js";
import { Form, tool, toolbar } from "../ui/controls.js";
import { dockForView } from "../ui/dock.js";
import { fill, h } from "../ui/dom.js";
import { bytesOf, listenForDrops } from "../ui/files.js";
import { Status } from "../ui/status.js";
import { asSentences, type Saying } from "../ui/wording.js";
import type { View } from "../view.js";
import { Extras } from "./extras.js";
import { ListView } from "./list-table.js";
import { Pages } from "./pages.js";
import { Settings } from "./settings.js";
import { linkFor } from "./sharing.js";
import {
  afresh,
  changesForBook,
  firstState,
  freshSeed,
  optionsOf,
  parseState,
  readingOf,
  type State,
  unchosen,
} from "./state.js";

const TYPING_PAUSE_MS = 200;
const MOST_NOTES = 6;

class Make implements View {
  readonly element = h("div", { class: "view make" });
  readonly #draft = new Draft("make", parseState, firstState);
  readonly #state = this.#draft.value;
  readonly #form = new Form<State>(this.#state, (key, before) => {
    const { kind } = this.#state;
    if (key === "paper") this.#change({ trim: "" });
    // Few lists have just the letters of a Strands board.
    else if (key === "kind" && [kind, before.kind].includes("strands")) this.#change({ partial: kind === "strands" });
    else this.#update(TYPING_PAUSE_MS);
  });
  readonly #status = new Status();
  readonly #extras = new Extras(this.#form, (changes) => this.#change(changes));
  readonly #list = new ListView(this.#form, (changes) => this.#change(changes));
  readonly #settings = new Settings(this.#form, this.#extras.element, this.#list.element, {
    openList: (file) => this.#openList(file),
    closeList: () => this.#changeSource({ ...unchosen, list: null }),
    listAsBook: () => this.#changeSource({ ...changesForBook(this.#state, this.#state.list), list: null }),
    openBook: (file) => this.#openBook(file),
    closeBook: () => this.#setBook(null),
    startAfresh: () => void this.#startAfresh(),
  });
  readonly #summary = h("h2", { class: "totals", "aria-live": "polite" }, "Preview");
  readonly #pages = new Pages();
  readonly #print = tool("Print", "print", () => print());
  readonly #forOne = [
    tool("Play it", "play", () => this.#withLink((link) => location.assign(link))),
    tool("Copy link", "link", () => this.#withLink((link) => this.#status.share(link))),
  ];
  /** Empty while there is none that fits the form. */
  #puzzles: Puzzle[] = [];
  #timer: number | undefined;

  constructor() {
    const shuffle = tool("Shuffle", "dice", () => this.#change({ seed: freshSeed() }));
    const { element: pages, downloads, excuse } = this.#pages;
    const scoreline = h("div", { class: "scoreline" }, this.#summary, toolbar(shuffle, ...this.#forOne, this.#print));
    this.#print.className = "primary";
    fill(
      this.element,
      h("h1", {}, "Make"),
      this.#settings.source,
      h(
        "section",
        { class: "stack preview", "aria-label": "Preview" },
        scoreline,
        this.#extras.inForce,
        pages,
        downloads,
        excuse,
      ),
      this.#settings.element,
    );
    this.#settings.showSource(this.#state);
    listenForDrops(this.element, (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (this.#state.book) this.#openBook(file);
      else this.#openList(file);
    });
  }

  show(): void {
    dockForView(this.#status.element);
    if (this.#puzzles.length === 0) this.#update();
  }

  #change(changes: Partial<State>): void {
    Object.assign(this.#state, changes);
    this.#form.refresh();
    this.#update();
  }

  #openBook(file: File): void {
    this.#status.attempt(async () => this.#setBook(await keepFile("book", file.name, await bytesOf(file))));
  }

  #openList(file: File): void {
    this.#status.attempt(async () => {
      this.#changeSource({ ...unchosen, list: await keepFile("list", file.name, await bytesOf(file)) });
    });
  }

  #setBook(book: State["book"]): void {
    this.#changeSource(changesForBook(this.#state, book));
  }

  #changeSource(changes: Partial<State>): void {
    this.#change(changes);
    this.#list.show(undefined, this.#state, false);
    this.#settings.showSource(this.#state);
  }

  async #startAfresh(): Promise<void> {
    const detail = "That clears the words, the spreadsheet and every option but the language and the paper.";
    if (!(await ask("Start afresh?", detail, { yes: "Clear it all", no: "Keep my work" }))) return;
    this.#changeSource(afresh(this.#state));
    this.#settings.source.querySelector("textarea")?.focus();
  }

  #update(delay = 0): void {
    this.#draft.save();
    this.#extras.show(this.#state);
    this.#settings.follow(this.#state);
    this.#status.engine.abandon();
    this.#setPuzzles([]);
    this.#pages.outdate();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(
      () =>
        this.#status.attempt(
          () => this.#make(),
          (reason) => this.#withdraw(reason),
        ),
      delay,
    );
  }

  async #make(): Promise<void> {
    const { book, list, words, bookTitle } = this.#state;
    const ticket = book ?? list;
    if (!ticket && !words.trim()) {
      Object.assign(this.#state, unchosen);
      this.#list.show(undefined, this.#state, false);
      this.#status.note(["Type some words to hide"]);
      this.#withdraw("Type some words to hide");
      return;
    }
    const timer = this.#timer;
    const file = ticket ? await fetchNamed(ticket) : undefined;
    if (timer !== this.#timer) return; // overtaken while the file was fetched
    const { table, isInDoubt } = await this.#status.engine.run("readList", readingOf(this.#state, file));
    this.#list.show(table, this.#state, isInDoubt);
    const options = optionsOf(this.#state, file);
    const { results, pages, notes } = await this.#status.engine.run("make", { ...options, format: "svg" });
    const untold = notes.filter(({ kind }) => kind === "remark").slice(MOST_NOTES);
    this.#status.remind([
      ...(ticket ? warningsFor(ticket) : []),
      ...notes.filter((note) => !untold.includes(note)),
      ...(untold.length > 0 ? [`And ${plural(untold.length, "more such remark")}`] : []),
    ]);
    const [first] = results;
    if (!first) return;
    this.#setPuzzles(results);
    this.#pages.show(pages, results, book ? bookTitle || "book" : first.title);
    for (const action of this.#forOne) action.hidden = results.length > 1;
    const [count, extent] =
      results.length > 1
        ? [plural(results.length, "puzzle"), plural(pages.length, "page")]
        : [plural((first.words ?? first.matches).length, "word"), nameOfSize(sizeOf(first.grid))];
    fill(this.#summary, count, " ", h("span", {}, extent));
  }

  #withdraw(reason: Saying): void {
    this.#pages.clear(asSentences(reason).join(" "));
    fill(this.#summary, "Preview");
  }

  #setPuzzles(puzzles: Puzzle[]): void {
    this.#puzzles = puzzles;
    for (const action of [this.#print, ...this.#forOne]) action.disabled = puzzles.length === 0;
  }

  #withLink(use: (link: string) => void | Promise<void>): void {
    const [puzzle] = this.#puzzles;
    if (puzzle) this.#status.attempt(async () => use(linkFor(puzzle, this.#state)));
  }
}

export const makeView = (): View => new Make();
