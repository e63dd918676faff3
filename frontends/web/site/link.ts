// A link carries a board or a puzzle itself: #VIEW/1.DATA.SUM, as docs/web.md sets out. Old links must always open.
import type { Game } from "../package/types.js";
import { games, kinds, neighbourings, puzzleKinds } from "./labels.js";
import { type Lang, languages } from "./languages.js";
import { isDay, isDrawable, isDuration, type Kind, type PuzzleKind, type Tiles } from "./model.js";
import { arrayOf, type Checked, isFlag, isText, keyOf, objectOf, optional } from "./shape.js";
import { formerValues } from "./store/former-values.js";
import { type Topology } from "./topology.js";
import { t } from "./words.js";

/** The sender's own dictionary: its name, and its words that are in the grid, unless they are too many. */
const isExcerpt = objectOf({ name: isText, words: arrayOf(isText) });
export type Excerpt = Checked<typeof isExcerpt>;

export interface Shared extends Topology {
  kind: Kind | PuzzleKind;
  grid: Tiles;
  game?: Game;
  /** A game of the sender's own, in place of that. */
  record?: string;
  values?: string;
  words?: string[];
  title?: string;
  common?: boolean;
  foldAccents?: boolean;
  hideWords?: boolean;
  lang?: Lang;
  /** By word. */
  clues?: string[];
  secret?: string[];
  spangram?: string;
  message?: string;
  instructions?: string;
  minutes?: number;
  /** For a board of the day, as 2031-12-25. */
  day?: string;
  dictionary?: Excerpt;
}

const VERSION = 1;

const isShared = objectOf<Shared>({
  kind: keyOf({ ...kinds, ...puzzleKinds }),
  grid: isDrawable,
  game: optional(keyOf(games)),
  record: optional(isText),
  values: optional(isText),
  neighbours: optional(keyOf(neighbourings)),
  wrap: optional(isFlag),
  words: optional(arrayOf(isText)),
  title: optional(isText),
  common: optional(isFlag),
  foldAccents: optional(isFlag),
  hideWords: optional(isFlag),
  lang: optional(keyOf(languages)),
  clues: optional(arrayOf(isText)),
  secret: optional(arrayOf(isText)),
  spangram: optional(isText),
  message: optional(isText),
  instructions: optional(isText),
  minutes: optional(isDuration),
  day: optional(isDay),
  dictionary: optional(isExcerpt),
});

/** 32-bit FNV-1a. Without it, one changed character could open as another board. */
function checksum(data: string): string {
  let hash = 0x811c9dc5;
  for (const character of data) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function linkTo(view: "solve" | "play", shared: Shared): string {
  const bracketed = (tile: string) => (tile.includes("/") ? `[${tile}]` : tile);
  const json = JSON.stringify({ ...shared, grid: shared.grid.map((row) => row.map(bracketed).join(" ")).join("/") });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join("");
  const data = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${view}/${VERSION}.${data}.${checksum(data)}`, location.href).href;
}

function unpack(data: string): unknown {
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const fields = JSON.parse(new TextDecoder().decode(bytes)) as { grid: string; game?: unknown };
    const tilesIn = (row: string) => row.split(" ").map((tile) => tile.replace(/^\[(.*\/.*)\]$/, "$1"));
    return { values: formerValues(fields), ...fields, grid: fields.grid.split(/\/(?![^[ ]*\])/).map(tilesIn) };
  } catch {
    return undefined;
  }
}

/** Reads what follows "#VIEW/". */
export function decodeLink(text: string): Shared {
  const [version, data = "", sum] = text.split(".");
  if (Number(version) > VERSION) {
    throw new Error(t("This link is from a newer version of lexigrid. Open it on the site where it was made."));
  }
  const shared = Number(version) === VERSION && sum === checksum(data) && unpack(data);
  if (isShared(shared)) return shared;
  throw new Error(t("This link is damaged, perhaps cut short when it was copied. Ask for the whole link again."));
}
