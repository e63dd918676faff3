// What things that the views have in common are called.
import type { Cell, Game } from "../package/types.js";
import type { Lang } from "./languages.js";
import { MINUTES, rulesOf, type Size } from "./model.js";
import type { Neighbours } from "./topology.js";
import { isLeftward, pageLanguage, t } from "./words.js";

export const kinds = { boggle: "Boggle", search: t("Word search"), strands: "Strands" };

/** What can be made. On screen, a puzzle of snakes is a word search. */
export const puzzleKinds = { search: t("Word search"), snake: t("Snaking word search"), strands: "Strands" };

export const games = Object.fromEntries(Object.entries(rulesOf).map(([name, { title }]) => [name, title])) as Record<
  Game,
  string
>;

export const levels = { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") };

export const neighbourings: Record<Neighbours, string> = {
  eight: t("Eight"),
  four: t("Four: no diagonals"),
  hex: t("Six: honeycomb"),
};

export const nameOfMinutes = (minutes: number) =>
  minutes.toLocaleString(pageLanguage, { style: "unit", unit: "minute", unitDisplay: "long" });

export const durations: Record<number, string> = Object.fromEntries(
  MINUTES.map((minutes) => [minutes, nameOfMinutes(minutes)]),
);

export const nameOf = ([row, col]: Cell) => t("row {}, column {}", row + 1, col + 1);

/** Or a Latin name would draw the number after it out of its place in a line that reads from the right. */
const setApart = (text: string) => (isLeftward ? `\u2068${text}\u2069` : text);

/** "Classic · 3 minutes". */
export const inOneLine = (...parts: (string | false)[]) =>
  parts
    .filter((part) => part !== false)
    .map(setApart)
    .join(" · ");

/** The rows come first, in whichever direction the page reads. */
export const nameOfSize = ({ rows, cols }: Size) => setApart(`${rows} × ${cols}`);

const nameIn = (type: "language" | "script", code: string) =>
  new Intl.DisplayNames(pageLanguage, { type }).of(code) ?? code;

export const nameOfLanguage = (code: Lang) => nameIn("language", code);

export const countOf = {
  words: (count: number) => t("{} word|{} words", count),
  points: (count: number) => t("{} point|{} points", count),
};

/** For a file that is not Unicode. */
export const encodings = {
  "": t("As it seems"),
  "windows-1252": t("Western European"),
  "windows-1250": t("Central European"),
  "windows-1257": t("Baltic"),
  "windows-1251": nameIn("script", "Cyrl"),
  "koi8-r": `${nameIn("script", "Cyrl")} (KOI8-R)`,
  "windows-1253": nameIn("language", "el"),
  "windows-1254": nameIn("language", "tr"),
  "windows-1255": nameIn("language", "he"),
  "windows-1256": nameIn("language", "ar"),
  gb18030: nameIn("language", "zh-Hans"),
  big5: nameIn("language", "zh-Hant"),
  shift_jis: nameIn("language", "ja"),
  "euc-kr": nameIn("language", "ko"),
};
