// Words, or a spreadsheet of themes, in; pages out.
import type { Puzzle } from "../../package/types.js";
import { countOf, nameOfSize } from "../labels.js";
import { sizeOf } from "../model.js";
import { asPicture, undecodable } from "../solve/picture.js";
import { Draft } from "../store/draft.js";
import { keepFile, warningsFor } from "../store/files.js";
import { ask } from "../ui/ask.js";
import { Form, more, tool, toolbar } from "../ui/controls.js";
import { dockForView } from "../ui/dock.js";
import { fill, h } from "../ui/dom.js";
import { bytesOf, listenForDrops } from "../ui/files.js";
import { Status } from "../ui/status.js";
import { asSentences, type Saying } from "../ui/wording.js";
import type { View } from "../view.js";
import { t } from "../words.js";
import { advisorFor } from "./advisor.js";
import { Exports, isLoneSheet, type Made } from "./exports.js";
import { Extras } from "./extras.js";
import { ListView } from "./list-table.js";
import { fileOf, orderOf, orderOfBoards, readingOf } from "./order.js";
import { Pages, urlOfPage } from "./pages.js";
import { Settings } from "./settings.js";
import { linkFor } from "./sharing.js";
import { afresh, changesForBook, firstState, freshSeed, parseState, type State, unchosen } from "./state.js";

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
  readonly #advisor = advisorFor(this.#form, this.#state, {
    change: (changes) => this.#change(changes),
    listAsBook: () => this.#listAsBook(),
  });
  readonly #status = new Status(this.#advisor);
  readonly #coverImage = h("img", { alt: t("Cover"), class: "cover", hidden: true });
  readonly #cover = more(t("Cover"), this.#coverImage);
  readonly #extras = new Extras(this.#form, (changes) => this.#change(changes));
  readonly #list = new ListView(this.#form, (changes) => this.#change(changes));
  readonly #settings = new Settings(
    this.#form,
    { extras: this.#extras.element, table: this.#list.element, cover: this.#cover },
    {
      openList: (file) => this.#openList(file),
      closeList: () => this.#changeSource({ ...unchosen, list: null }),
      listAsBook: () => this.#listAsBook(),
      openBook: (file) => this.#openBook(file),
      closeBook: () => this.#setBook(null),
      openShape: (file) => this.#openShape(file),
      takeTopic: (name) => this.#takeTopic(name),
      startAfresh: () => void this.#startAfresh(),
    },
  );
  readonly #summary = h("h2", { class: "totals", "aria-live": "polite" }, t("Preview"));
  readonly #pages = new Pages();
  readonly #exports = new Exports(this.#status);
  readonly #print = tool(t("Print"), "print", () => print());
  readonly #forOne = [
    tool(t("Play it"), "play", () => this.#withLink((link) => location.assign(link))),
    tool(t("Copy link"), "link", () => this.#withLink((link) => this.#status.share(link))),
  ];
  /** Nothing, while there is none that fits the form. */
  #made: (Made & { puzzles: Puzzle[] }) | undefined;
  #timer: number | undefined;
  #topicWords = "";

  constructor() {
    const shuffle = tool(t("Shuffle"), "dice", () => this.#change({ seed: freshSeed() }));
    const { element: pages, excuse } = this.#pages;
    const scoreline = h(
      "div",
      { class: "scoreline" },
      this.#summary,
      toolbar(shuffle, ...this.#forOne, this.#print, this.#exports.pdf),
    );
    this.#cover.addEventListener("toggle", () => this.#status.attempt(() => this.#showCover()));
    fill(
      this.element,
      h("h1", {}, t("Make")),
      this.#settings.source,
      h(
        "section",
        { class: "stack preview", "aria-label": t("Preview") },
        scoreline,
        this.#extras.inForce,
        pages,
        this.#exports.element,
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
    if (!this.#made) this.#update();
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

  #openShape(file: File): void {
    this.#status.attempt(async () => {
      if (!(await asPicture(file))) throw undecodable(file);
      this.#change({ silhouette: await keepFile("shape", file.name, await bytesOf(file)) });
    });
  }

  /** Its words go into the box, where they can be changed. */
  #takeTopic(topic: string): void {
    this.#status.attempt(async () => {
      const { result } = await this.#status.engine.run("make", { topic });
      const words = result.matches
        .map(({ word }) => word)
        .sort((a, b) => a.localeCompare(b))
        .join(", ");
      const { words: before, title, list } = this.#state;
      const isOwn = !list && before.trim() !== "" && ![firstState().words, this.#topicWords].includes(before);
      if (isOwn && !(await ask(t("Replace your words?"), title, { yes: result.title, no: t("Keep my words") }))) return;
      this.#changeSource({
        ...unchosen,
        list: null,
        lang: "en",
        words: (this.#topicWords = words),
        title: result.title,
      });
    });
  }

  #listAsBook(): void {
    this.#changeSource({ ...changesForBook(this.#state, this.#state.list), list: null });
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
    const detail = t("That clears the words, the spreadsheet and every option but the language and the paper.");
    if (!(await ask(t("Start afresh?"), detail, { yes: t("Clear it all"), no: t("Keep my work") }))) return;
    this.#changeSource(afresh(this.#state));
    this.#settings.source.querySelector("textarea")?.focus();
  }

  #update(delay = 0): void {
    this.#draft.save();
    this.#settings.follow(this.#state);
    this.#extras.show(this.#state);
    this.#status.engine.abandon();
    this.#made = undefined;
    for (const action of [this.#print, ...this.#forOne]) action.disabled = true;
    this.#pages.outdate();
    this.#exports.outdate();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(
      () =>
        this.#status.attempt(
          () => (this.#state.kind === "boggle" ? this.#rollBoards() : this.#make()),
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
      this.#status.note([t("Type some words to hide")]);
      this.#withdraw(t("Type some words to hide"));
      return;
    }
    const timer = this.#timer;
    const file = await fileOf(this.#state);
    const order = await orderOf(this.#state, file);
    if (timer !== this.#timer) return; // overtaken while the file was fetched
    const { table, isInDoubt } = await this.#status.engine.run("readList", readingOf(this.#state, file));
    this.#list.show(table, this.#state, isInDoubt);
    const { results, pages, notes } = await this.#status.engine.run("make", { ...order, format: "svg" });
    const untold = notes.filter(({ kind }) => kind === "remark").slice(MOST_NOTES);
    this.#status.remind([
      ...(ticket ? warningsFor(ticket) : []),
      ...notes.filter(({ kind }) => kind === "hint"), // a phone shows only the first, until it is unfolded
      ...notes.filter((note) => note.kind !== "hint" && !untold.includes(note)),
      ...(untold.length > 0 ? [t("And {} more such remark|And {} more such remarks", untold.length)] : []),
    ]);
    this.#show({
      title: book ? bookTitle || "book" : (results[0]?.title ?? ""),
      pages,
      results,
      puzzles: results,
      order,
    });
    await this.#showCover();
  }

  async #rollBoards(): Promise<void> {
    const { results, pages, notes } = await this.#status.engine.run("rollSheets", orderOfBoards(this.#state));
    this.#status.remind(notes);
    this.#show({ title: "boggle", pages, results, puzzles: [] });
  }

  #show(made: Made & { puzzles: Puzzle[] }): void {
    const { results, pages, puzzles } = (this.#made = made);
    const [first] = puzzles;
    this.#pages.show(pages, isLoneSheet(made));
    this.#exports.show(made);
    for (const action of [this.#print, ...this.#forOne]) action.disabled = false;
    for (const action of this.#forOne) action.hidden = puzzles.length !== 1;
    const [count, extent] =
      first && puzzles.length === 1
        ? [countOf.words((first.words ?? first.matches).length), nameOfSize(sizeOf(first.grid))]
        : [t("{} puzzle|{} puzzles", results.length), t("{} page|{} pages", pages.length)];
    fill(this.#summary, count, " ", h("span", {}, extent));
  }

  /** It takes as long as the book, so it is made only while it is looked at. */
  async #showCover(): Promise<void> {
    const order = this.#made?.order;
    if (!order?.book || !this.#cover.open) return;
    const cover = await this.#exports.cover(order);
    URL.revokeObjectURL(this.#coverImage.src);
    Object.assign(this.#coverImage, { src: urlOfPage(cover), hidden: false });
  }

  #withdraw(reason: Saying): void {
    this.#pages.clear(asSentences(reason, this.#advisor).join(" "));
    this.#exports.show(undefined);
    this.#coverImage.hidden = true;
    fill(this.#summary, t("Preview"));
  }

  #withLink(use: (link: string) => unknown): void {
    const puzzle = this.#made?.puzzles[0];
    if (puzzle)
      this.#status.attempt(async () => {
        await use(linkFor(puzzle, this.#state));
      });
  }
}

export const makeView = (): View => new Make();
