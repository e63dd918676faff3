// Where the words come from: a list, a file of one's own, or a language. And what they do to a grid that could be either kind.
import { nameOfLanguage } from "../labels.js";
import { keepFile, warningsFor } from "../store/files.js";
import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { bytesOf } from "../ui/files.js";
import type { Status } from "../ui/status.js";
import { pageLanguage, t } from "../words.js";
import { asWordSearch } from "./belongings.js";
import { dictionaryOf } from "./excerpt.js";
import { quoted, type State } from "./state.js";
import type { Work } from "./work.js";

const MOST_LOOKED_FOR = 500;

interface Listener {
  /** A change that can be undone. */
  replace(changes: Partial<State>): void;
  redraw(): void;
  chooseLanguage(lang: State["lang"]): void;
}

export class WordSources {
  /** Solve begins in English, as its examples are. On a page in another language it says so, beside the words. */
  readonly languageOffer = row(
    h("span", { class: "hint" }, `${t("Language")}: ${nameOfLanguage("en")}`),
    button(nameOfLanguage(pageLanguage), () => this.listener.chooseLanguage(pageLanguage)),
  );

  constructor(
    private readonly work: Work,
    private readonly status: Status,
    private readonly listener: Listener,
  ) {}

  refresh(): void {
    const { state } = this.work;
    this.languageOffer.hidden = pageLanguage === "en" || state.lang !== "en" || dictionaryOf(state) === "own";
  }

  /** Undo then gives back the board without its words, and the word search that was there. */
  moveToWordSearch(): void {
    const { boggle, ...changes } = asWordSearch(this.work.state);
    Object.assign(this.work.state, { boggle });
    this.listener.replace(changes);
  }

  /** A grid that could be either kind is a word search once it is given words. */
  becomesWordSearch(): boolean {
    const { state } = this.work;
    if (state.kind !== "boggle" || state.boggle.came !== "either" || !state.boggle.words.trim()) return false;
    this.moveToWordSearch();
    const take = () =>
      this.listener.replace({ kind: "boggle", boggle: { ...state.boggle, words: state.search.words } });
    this.status.note([t("This is solved as a word search")], { label: t("Solve it as Boggle"), take });
    return true;
  }

  /** A short list is words to look for, and a long one a dictionary. */
  takeList(words: string[], file: File | undefined): void {
    const { work } = this;
    const take = () => file && this.openDictionary(file, { ...work.sheet, words: "" });
    if (file && words.length > MOST_LOOKED_FOR) {
      take();
      return;
    }
    this.listener.replace({ [work.state.kind]: { ...work.sheet, words: words.map(quoted).join(", ") } });
    if (this.becomesWordSearch()) return;
    this.status.note(
      [t("That is a list, so its words are looked for")],
      file && { label: t("Use it as the dictionary"), take },
    );
  }

  openDictionary(file: File, sheet = this.work.sheet): void {
    const { state } = this.work;
    const { kind } = state;
    this.status.attempt(async () => {
      const own = await keepFile("dictionary", file.name, await bytesOf(file));
      Object.assign(state, { own, dictionary: "own", [kind]: sheet });
      this.listener.redraw();
      this.status.note(warningsFor(own));
    });
  }

  /** After a change of language. */
  tellOfOwnDictionary(): void {
    if (dictionaryOf(this.work.state) !== "own") return;
    const take = () => this.listener.replace({ dictionary: "english" });
    this.status.note([t("The words are still those of your file")], { label: t("Use the built-in words"), take });
  }
}
