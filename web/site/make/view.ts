// Words in, pages out. The preview shows the library's own SVG pages, which are also what is printed and downloaded.
import type { Puzzle } from "../../package/types.js";
import { linkTo } from "../link.js";
import { isDrawable, levels, LONGEST_SIDE, plural, sizeOf } from "../model.js";
import { restore, save } from "../saved.js";
import { button, Form, more } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { Status } from "../ui/status.js";
import type { View } from "../view.js";
import { firstState, freshSeed, isState, optionsOf, papers, shapes, type State } from "./state.js";

const TYPING_PAUSE_MS = 200;

const urlOf = (text: string, type: string) => URL.createObjectURL(new Blob([text], { type }));

interface Made {
  puzzle: Puzzle;
  /** As images, in which nothing that a user typed can act on the page. */
  pages: HTMLImageElement[];
  json: string;
}

class Make implements View {
  readonly element = h("div", { class: "view make" });
  readonly #state = restore("make", isState) ?? firstState();
  readonly #form = new Form<State>(this.#state, () => {
    this.#update(TYPING_PAUSE_MS);
  });
  readonly #status = new Status(() => {
    this.#present(undefined);
  });
  readonly #summary = h("h2", { class: "totals", "aria-live": "polite" }, "Preview");
  readonly #pages = h("div", { class: "pages" });
  readonly #downloads = h("p", { class: "downloads" });
  readonly #actions = h(
    "fieldset",
    { class: "row", disabled: true, "aria-label": "This puzzle" },
    button(
      "Print",
      () => {
        print();
      },
      "primary",
    ),
    button("Play it", () => {
      this.#withLink((link) => {
        location.assign(link);
      });
    }),
    button("Copy link", () => {
      this.#withLink((link) => void this.#status.share(link));
    }),
  );
  #made: Made | undefined;
  #timer: number | undefined;

  constructor() {
    const form = this.#form;
    const shuffle = button("Shuffle", () => {
      this.#state.seed = freshSeed();
      form.refresh();
      this.#update();
    });
    const settings = h(
      "section",
      { class: "card stack", "aria-label": "Settings" },
      form.text("Words, one a line or with commas", "words", { rows: 6 }),
      form.text("Title", "title", { placeholder: "Word Search" }),
      h(
        "div",
        { class: "fields" },
        form.select("Level", "level", levels),
        form.select("Shape", "shape", shapes),
        form.text("Size", "size", { placeholder: "To fit, or 12x15" }),
        form.select("Paper", "paper", papers),
      ),
      h(
        "div",
        { class: "checks" },
        form.checkbox("Small letters", "lowercase"),
        form.checkbox("Large print", "largePrint"),
        form.checkbox("Hide the word list", "hideWords"),
      ),
      more(
        "More options",
        form.text("Hidden message", "message", { placeholder: "Spelled by the leftover letters" }),
        form.text("Directions", "directions", { placeholder: "The level's, or such as E,S,SE" }),
        form.text("More words to keep out", "block", { placeholder: "Rude English ones already are" }),
        form.text("Seed", "seed"),
        h(
          "div",
          { class: "checks" },
          form.checkbox("No shared letters", "noOverlap"),
          form.checkbox("Leave out words that do not fit", "partial"),
        ),
      ),
    );
    const tools = h(
      "div",
      { class: "stack screen-only" },
      h("div", { class: "scoreline" }, this.#summary, shuffle, this.#actions),
      this.#status.element,
    );
    fill(
      this.element,
      h(
        "div",
        { class: "title" },
        h("h1", {}, "Make"),
        h("p", { class: "hint" }, "A word search and its key, ready to print."),
      ),
      settings,
      h("section", { class: "stack preview", "aria-label": "Preview" }, tools, this.#pages, this.#downloads),
    );
  }

  show(): void {
    if (!this.#made) this.#update();
  }

  #update(delay = 0): void {
    save("make", this.#state);
    this.#status.engine.abandon();
    this.#actions.disabled = true;
    this.#pages.ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#status.attempt(() => this.#make());
    }, delay);
  }

  async #make(): Promise<void> {
    if (!this.#state.words.trim()) {
      this.#status.note(["Type some words to hide"]);
      this.#present(undefined);
      return;
    }
    const { result, pages, notes } = await this.#status.engine.run("make", {
      ...optionsOf(this.#state),
      format: "svg",
    });
    const nameOf = (index: number) =>
      index === 0 ? "Puzzle" : index === pages.length - 1 ? "Key" : `Page ${index + 1}`;
    this.#status.note(result.missing.length > 0 ? [`Left out: ${result.missing.join(", ")}`, ...notes] : notes);
    this.#present({
      puzzle: result,
      pages: pages.map((page, index) => h("img", { src: urlOf(page, "image/svg+xml"), alt: nameOf(index) })),
      json: urlOf(JSON.stringify(result) + "\n", "application/json"),
    });
  }

  #present(made: Made | undefined): void {
    for (const url of this.#made ? [this.#made.json, ...this.#made.pages.map(({ src }) => src)] : [])
      URL.revokeObjectURL(url);
    this.#made = made;
    this.#actions.disabled = !made;
    this.#pages.ariaBusy = "false";
    document.body.dataset.paper = this.#state.paper;
    fill(this.#pages, ...(made?.pages ?? []));
    if (!made) {
      fill(this.#summary, "Preview");
      fill(this.#downloads);
      return;
    }
    const { rows, cols } = sizeOf(made.puzzle.grid);
    fill(this.#summary, plural(made.puzzle.matches.length, "word"), " ", h("span", {}, `${rows} × ${cols}`));
    const stem =
      made.puzzle.title
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "puzzle";
    const links = made.pages.map(({ src, alt }) =>
      h("a", { href: src, download: `${stem}-${alt.toLowerCase().replace(" ", "-")}.svg` }, `${alt} SVG`),
    );
    fill(
      this.#downloads,
      h("span", {}, "Download:"),
      ...links,
      h("a", { href: made.json, download: `${stem}.json` }, "JSON"),
    );
  }

  #withLink(use: (link: string) => void): void {
    if (!this.#made) return;
    const { grid, title, matches } = this.#made.puzzle;
    const words = matches.map(({ word }) => word).sort(); // the key's own order would hint at their places
    if (isDrawable(grid)) use(linkTo("play", { kind: "search", grid, title, words, hideWords: this.#state.hideWords }));
    else this.#status.fail(`A puzzle to play on screen has at most ${LONGEST_SIDE} rows and columns. Print this one.`);
  }
}

export const makeView = (): View => new Make();
