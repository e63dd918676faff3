// Make's controls.
import { topics } from "../../package/table.js";
import { games } from "../labels.js";
import { languages } from "../languages.js";
import { button, field, fileButton, type Form, more, row } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tAround } from "../words.js";
import { isASet } from "./order.js";
import { keyCounts, layouts, listStyles, papers, shapes, sheetKinds, sheetLevels, type State } from "./state.js";

interface Actions {
  openList: (file: File) => void;
  closeList: () => void;
  listAsBook: () => void;
  openBook: (file: File) => void;
  closeBook: () => void;
  openShape: (file: File) => void;
  takeTopic: (name: string) => void;
  startAfresh: () => void;
}

const FOR_BOARDS: (keyof State)[] = [
  "kind",
  "game",
  "copies",
  "lang",
  "paper",
  "largePrint",
  "instructions",
  "trim",
  "margin",
  "seed",
  "noNameLine",
];

const fields = (...children: HTMLElement[]) => h("div", { class: "fields" }, ...children);

function topicMenu(take: (name: string) => void): HTMLElement {
  const byTitle = Object.entries(topics).map(([value, title]) => h("option", { value, lang: "en" }, title));
  const menu = h("select", {}, h("option", { value: "" }, t("Choose one")), ...byTitle);
  menu.addEventListener("change", () => {
    if (menu.value) take(menu.value);
    menu.value = "";
  });
  return field(t("Or a topic, in English"), menu);
}

function bookFields(form: Form<State>, cover: HTMLDetailsElement): HTMLElement[] {
  const colour = form.text(t("Colour"), "coverColour");
  colour.querySelector("input")?.setAttribute("type", "color");
  cover
    .querySelector(".stack")
    ?.append(
      form.text(t("Text for the back"), "blurb", { rows: 3, placeholder: t("The themes") }),
      fields(colour, form.checkbox(t("Cream paper"), "cream")),
    );
  return [
    form.text(t("Book title"), "bookTitle", { placeholder: t("Adds a title page and contents") }),
    form.text(t("Author"), "author"),
    fields(
      form.select(t("Layout"), "themes", layouts),
      form.select(t("Keys per page"), "keysPerPage", keyCounts),
      form.text(t("Gutter"), "gutter", { placeholder: t("By the page count") }),
    ),
    more(
      t("Front pages"),
      form.text(t("Copyright"), "copyright", { rows: 2 }),
      form.text(t("Introduction"), "introduction", { rows: 4 }),
    ),
    cover,
  ];
}

export class Settings {
  /** The words, or the book: all that the usual job needs. */
  readonly source = h("section", { class: "card stack source", "aria-label": t("Words") });
  readonly element: HTMLElement;
  readonly #bookName = h("bdi");
  /** What the menu of papers says while a trim overrules it. */
  readonly #trim = h("option", { value: "", hidden: true, disabled: true });
  readonly #kind: HTMLElement;
  readonly #toBook: HTMLElement;
  readonly #listName = h("bdi");
  readonly #shapeName = h("bdi", { class: "hint" });
  readonly #shapeRow: HTMLElement;
  /** Where the words come from, which Boggle sheets do without. */
  readonly #wordSource = h("div", { class: "stack" });
  readonly #forTyping: HTMLElement[];
  readonly #forFile: HTMLElement[];
  readonly #forList: HTMLElement;
  readonly #forBook: HTMLElement[];

  constructor(
    private readonly form: Form<State>,
    private readonly parts: { extras: HTMLElement; table: HTMLElement; cover: HTMLDetailsElement },
    actions: Actions,
  ) {
    this.#kind = fields(
      form.select(t("Puzzle"), "kind", sheetKinds),
      form.text(t("Spangram"), "spangram", { placeholder: t("Any long word") }),
      form.select(t("Game"), "game", games),
    );
    this.#toBook = h(
      "div",
      { class: "stack" },
      row(
        fileButton(t("Open a list"), actions.openList),
        fileButton(t("Open a spreadsheet"), actions.openBook),
        h("span", { class: "hint" }, t("of themes, for a book")),
      ),
      topicMenu(actions.takeTopic),
    );
    this.#forTyping = [
      form.text(t("Words, one a line or with commas"), "words", { rows: 4 }),
      h("p", { class: "hint" }, t("For a clue, write “spider: It has eight legs”.")),
    ];
    this.#forFile = [
      h("p", {}, ...tAround("The words of {}", this.#listName)),
      row(button(t("Type words instead"), actions.closeList), button(t("Make a book of it"), actions.listAsBook)),
    ];
    this.#forList = fields(
      form.text(t("Title"), "title", { placeholder: t("Word search") }),
      form.text(t("Different copies"), "copies", { placeholder: t("1, or more") }),
      form.select(t("Keys per page"), "classKeys", keyCounts),
    );
    this.#forBook = [
      h("p", {}, ...tAround("A book from {}", this.#bookName)),
      row(fileButton(t("Open a spreadsheet"), actions.openBook), button(t("Back to one list"), actions.closeBook)),
      ...bookFields(form, parts.cover),
    ];
    this.#shapeRow = row(fileButton(t("Choose a picture"), actions.openShape, undefined, "image/*"), this.#shapeName);
    const paper = form.select(t("Paper"), "paper", papers);
    paper.querySelector("select")?.append(this.#trim);
    this.element = h(
      "section",
      { class: "card stack options", "aria-label": t("Settings") },
      fields(
        form.select(t("Language"), "lang", languages),
        form.select(t("Level"), "level", sheetLevels),
        form.select(t("Shape"), "shape", shapes),
        form.text(t("Size"), "size", { placeholder: t("To fit, or 12x15") }),
        paper,
        form.select(t("The list"), "listStyle", listStyles),
      ),
      this.#shapeRow,
      h(
        "div",
        { class: "checks" },
        form.checkbox(t("Small letters"), "lowercase"),
        form.checkbox(t("Large print"), "largePrint"),
        form.checkbox(t("Ignore accents"), "foldAccents"),
        form.checkbox(t("Sort the words"), "sortWords"),
        form.checkbox(t("Hide the word list"), "hideWords"),
      ),
      this.#toBook,
      parts.extras,
      row(button(t("Start afresh"), actions.startAfresh)),
    );
  }

  /** Shows what depends on other fields. */
  follow(state: State): void {
    const { paper, trim, kind, book, shape, silhouette } = state;
    const areBoards = kind === "boggle";
    const applies = { spangram: kind === "strands" && !book, game: areBoards, classKeys: isASet(state) };
    for (const [key, { element }] of this.form.controls) {
      if (this.parts.table.contains(element)) continue;
      element.hidden = (areBoards && !FOR_BOARDS.includes(key)) || Reflect.get(applies, key) === false;
    }
    this.#wordSource.hidden = areBoards;
    this.#toBook.hidden = areBoards || book !== null;
    this.#forList.hidden = !areBoards && book !== null;
    this.#shapeRow.hidden = areBoards || shape !== "picture";
    fill(this.#shapeName, silhouette?.name);
    fill(this.#trim, trim);
    const menu = this.#trim.parentElement as HTMLSelectElement;
    menu.value = trim.trim() ? this.#trim.value : paper;
  }

  /** Shows the controls for a book, a list from a file, or typed words. */
  showSource({ book, list }: State): void {
    fill(this.#bookName, book?.name);
    fill(this.#listName, list?.name);
    fill(this.#wordSource, ...(book ? this.#forBook : list ? this.#forFile : this.#forTyping), this.parts.table);
    fill(this.source, this.#wordSource, this.#forList, this.#kind);
  }
}
