// Make's controls.
import { languages } from "../languages.js";
import { levels, puzzleKinds } from "../model.js";
import { button, fileButton, type Form, row } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { keyCounts, layouts, papers, shapes, type State } from "./state.js";

interface Actions {
  openList: (file: File) => void;
  closeList: () => void;
  listAsBook: () => void;
  openBook: (file: File) => void;
  closeBook: () => void;
  startAfresh: () => void;
}

export class Settings {
  /** The words, or the book: all that the usual job needs. */
  readonly source = h("section", { class: "card stack source", "aria-label": "Words" });
  readonly element: HTMLElement;
  readonly #bookName = h("bdi");
  /** What the menu of papers says while a trim overrules it. */
  readonly #trim = h("option", { value: "", hidden: true, disabled: true });
  readonly #kind: HTMLElement;
  readonly #spangram: HTMLElement;
  readonly #toBook: HTMLElement;
  readonly #listName = h("bdi");
  readonly #forTyping: HTMLElement[];
  readonly #forFile: HTMLElement[];
  readonly #forList: HTMLElement[];
  readonly #forBook: HTMLElement[];

  constructor(
    form: Form<State>,
    extras: HTMLElement,
    private readonly table: HTMLElement,
    actions: Actions,
  ) {
    this.#spangram = form.text("Spangram", "spangram", { placeholder: "Any long word" });
    this.#kind = h("div", { class: "fields" }, form.select("Puzzle", "kind", puzzleKinds), this.#spangram);
    this.#toBook = row(
      fileButton("Open a list", actions.openList),
      fileButton("Open a spreadsheet", actions.openBook),
      h("span", { class: "hint" }, "of themes, for a book"),
    );
    this.#forTyping = [
      form.text("Words, one a line or with commas", "words", { rows: 4 }),
      h("p", { class: "hint" }, "For a clue, write “spider: It has eight legs”."),
    ];
    this.#forFile = [
      h("p", {}, "The words of ", this.#listName),
      row(button("Type words instead", actions.closeList), button("Make a book of it", actions.listAsBook)),
    ];
    this.#forList = [
      h(
        "div",
        { class: "fields" },
        form.text("Title", "title", { placeholder: "Word Search" }),
        form.text("Different copies", "copies", { placeholder: "1, or more" }),
      ),
    ];
    this.#forBook = [
      h("p", {}, "A book from ", this.#bookName),
      row(fileButton("Open a spreadsheet", actions.openBook), button("Back to one list", actions.closeBook)),
      form.text("Book title", "bookTitle", { placeholder: "Adds a title page and contents" }),
      form.text("Author", "author"),
      h(
        "div",
        { class: "fields" },
        form.select("Layout", "themes", layouts),
        form.select("Keys per page", "keysPerPage", keyCounts),
        form.text("Gutter", "gutter", { placeholder: "By the page count" }),
      ),
    ];
    const paper = form.select("Paper", "paper", papers);
    paper.querySelector("select")?.append(this.#trim);
    this.element = h(
      "section",
      { class: "card stack options", "aria-label": "Settings" },
      h(
        "div",
        { class: "fields" },
        form.select("Language", "lang", languages),
        form.select("Level", "level", levels),
        form.select("Shape", "shape", shapes),
        form.text("Size", "size", { placeholder: "To fit, or 12x15" }),
        paper,
      ),
      h(
        "div",
        { class: "checks" },
        form.checkbox("Small letters", "lowercase"),
        form.checkbox("Large print", "largePrint"),
        form.checkbox("Ignore accents", "foldAccents"),
        form.checkbox("Sort the words", "sortWords"),
        form.checkbox("Hide the word list", "hideWords"),
      ),
      this.#toBook,
      extras,
      row(button("Start afresh", actions.startAfresh)),
    );
  }

  /** Shows what depends on other fields. */
  follow({ paper, trim, kind, book }: State): void {
    this.#spangram.hidden = kind !== "strands" || book !== null;
    fill(this.#trim, trim);
    const menu = this.#trim.parentElement as HTMLSelectElement;
    menu.value = trim.trim() ? this.#trim.value : paper;
  }

  /** Shows the controls for a book, a list from a file, or typed words. */
  showSource({ book, list }: State): void {
    fill(this.#bookName, book?.name);
    fill(this.#listName, list?.name);
    this.#toBook.hidden = book !== null;
    const forOne = [...(list ? this.#forFile : this.#forTyping), this.table, ...this.#forList];
    fill(this.source, ...(book ? [...this.#forBook, this.table] : forOne), this.#kind);
  }
}
