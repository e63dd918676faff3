// The languages in the page's menus. Each word list is a file of its own, which is fetched when it is first needed.
import { languages as table } from "../package/table.js";

export type Lang = keyof typeof table;

const menuOf = (codes: Lang[]) =>
  Object.fromEntries(codes.map((code) => [code, table[code].ownName])) as Record<Lang, string>;
const codes = Object.keys(table) as Lang[];

export const languages = menuOf(codes);

/** Those whose words the page has. */
export const playable = menuOf(codes.filter((code) => code === "en" || table[code].hasList));

/** For the engine and for links, to which English is no language at all. */
export const named = (code: Lang) => (code === "en" ? undefined : code);
