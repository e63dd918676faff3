// The list as it was understood, with the choices that correct it.
import type { ListReading } from "../../package/types.js";
import { encodings } from "../labels.js";
import { field, type Form, more } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words.js";
import type { State } from "./state.js";

type ListTable = ListReading["table"];
type Choice = "column" | "clueColumn" | "sheet";

const ROWS_SHOWN = 4;
const roles = { "": "", words: t("Words"), clues: t("Clues"), unused: t("Unused") };

export class ListView {
  readonly #table = h("div", {
    class: "list-table",
    tabindex: 0,
    role: "group",
    "aria-label": t("The list as it was read"),
  });
  readonly #menus = { column: h("select"), clueColumn: h("select"), sheet: h("select") };
  readonly #fields = {
    column: field(t("Words column"), this.#menus.column),
    clueColumn: field(t("Clues column"), this.#menus.clueColumn),
    sheet: field(t("Sheet"), this.#menus.sheet),
  };
  readonly #encoding: HTMLElement;
  readonly element: HTMLElement;

  constructor(form: Form<State>, onChoice: (changes: Partial<State>) => void) {
    this.#encoding = form.select(t("Encoding"), "encoding", encodings);
    const separator = form.text(t("Separator"), "separator", { placeholder: t("As it seems") });
    this.element = h(
      "div",
      { class: "stack", hidden: true },
      this.#table,
      h("div", { class: "fields" }, this.#fields.sheet, this.#fields.column, this.#fields.clueColumn),
      more(t("Not read rightly?"), h("div", { class: "fields" }, separator, this.#encoding)),
    );
    for (const key of ["column", "clueColumn", "sheet"] as const) {
      form.controls.set(key, { label: this.#fields[key].firstChild?.textContent ?? "", element: this.#fields[key] });
      this.#menus[key].addEventListener("input", () => {
        onChoice({ ...(key === "sheet" && { column: "", clueColumn: "" }), [key]: this.#menus[key].value });
      });
    }
  }

  /** Plain typed words need no table. `isInDoubt` if the list raises a question. */
  show(table: ListTable | undefined, state: State, isInDoubt: boolean): void {
    const { names = [], rows = [], sheets = [], columns = [], clueColumn } = table ?? {};
    const numbers = (rows[0] ?? []).map((_, index) => index + 1);
    const isFile = Boolean(state.list ?? state.book);
    const isChosen = Boolean(state.column || state.clueColumn || state.separator);
    this.element.hidden = !isFile && !isChosen && !isInDoubt && numbers.length < 2;
    this.#encoding.hidden = !isFile;

    const nameOf = (column: number) => (names[column - 1] ? `${column}: ${names[column - 1] ?? ""}` : String(column));
    const roleOf = (column: number) =>
      state.book || isInDoubt ? "" : columns.includes(column) ? "words" : column === clueColumn ? "clues" : "unused";
    const cell = (tag: "th" | "td", column: number, text: string) =>
      h(tag, { class: roleOf(column), dir: "auto" }, text, tag === "th" && h("small", {}, roles[roleOf(column)]));
    const head = h("tr", {}, ...numbers.map((column) => cell("th", column, nameOf(column))));
    const body = rows
      .slice(0, ROWS_SHOWN)
      .map((row) => h("tr", {}, ...row.map((text, index) => cell("td", index + 1, text))));
    fill(this.#table, h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)));
    this.#table.hidden = rows.length === 0;

    const byNumber = numbers.map((column) => [String(column), nameOf(column)]);
    const offer = (key: Choice, choices: string[][], isNeeded: boolean) => {
      const chosen = state[key] && !choices.some(([value]) => value === state[key]) ? [[state[key], state[key]]] : [];
      fill(this.#menus[key], ...[...choices, ...chosen].map(([value, text]) => h("option", { value }, text)));
      this.#menus[key].value = state[key];
      this.#fields[key].hidden = !isNeeded && !state[key];
    };
    offer(
      "column",
      [["", t("As it seems")], ...byNumber, ["all", t("All")]],
      numbers.length > 1 || (isInDoubt && rows.length > 0),
    );
    offer("clueColumn", [["", t("As it seems")], ...byNumber, ["none", t("None")]], numbers.length > 1);
    offer("sheet", [["", t("Choose one")], ...sheets.map((name) => [name, name])], sheets.length > 1);
  }
}
