// The page's own words, in its user's language. Each language's are a record, by their English, and only one is fetched.
import type record from "../../../src/language/records/page/de.json";
import { fetchAndKeep } from "./engine/downloads.js";
import { type Lang, languages } from "./languages.js";
import { keyOf } from "./shape.js";
import { read, write } from "./store/storage.js";

/** {} stands for a value. Forms that a number chooses among are parted by |: for one, for a few, and for more. */
export type Phrase = keyof typeof record;

const PATIENCE_MS = 5000;
const urls = import.meta.glob<string>("../../../src/language/records/page/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});
const isKnown = keyOf(languages);

function preferredLanguage(): Lang {
  const chosen = read("localStorage", "page-language", (saved) => (isKnown(saved) ? saved : undefined));
  return chosen ?? navigator.languages.map((tag) => tag.split("-")[0]).find(isKnown) ?? "en";
}

async function fetchRecord(code: Lang): Promise<Partial<typeof record> | undefined> {
  const url = urls[`../../../src/language/records/page/${code}.json`];
  if (url === undefined) return undefined;
  const request = () => fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const response = await fetchAndKeep(new URL("words.json", location.href).href, url, request);
  return (await response.json()) as typeof record;
}

const words = await fetchRecord(preferredLanguage()).catch(() => undefined);

/** English, if the preferred one could not be fetched. */
export const pageLanguage: Lang = words ? preferredLanguage() : "en";
export const isLeftward = pageLanguage === "he";

export function choosePageLanguage(code: string): void {
  write("localStorage", "page-language", code);
  location.reload();
}

const plurals = new Intl.PluralRules(pageLanguage);

function piecesOf(phrase: Phrase, count = 0): string[] {
  const forms = (words?.[phrase] ?? phrase).split("|");
  const kind = plurals.select(count);
  return (forms.at(kind === "one" ? 0 : kind === "few" ? 1 : -1) ?? forms[0] ?? "").split("{}");
}

export function t(phrase: Phrase, ...values: (string | number)[]): string {
  const shown = values.map((value) => value.toLocaleString(pageLanguage));
  const count = values.find((value) => typeof value === "number");
  return piecesOf(phrase, count).reduce((text, piece, index) => text + (shown[index - 1] ?? "") + piece);
}

/** For a phrase that has an element in its gap. */
export function tAround(phrase: Phrase, element: Node): (Node | string)[] {
  const [before = "", after = ""] = piecesOf(phrase);
  return [before, element, after];
}
