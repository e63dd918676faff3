// Where keys land on a board. A stretch of typing is laid out whole at each key, so that it can also be read as a whole.
import { lettersOf, type Size } from "../model.js";
import { t } from "../words.js";

export interface Layout {
  /** Tiles are numbered in reading order, and these go on past the board's end. `at` is a place in the text. */
  placed: { index: number; tile: string; at: number }[];
  /** Where the next tile would go. */
  next: number;
  /** "[th", until its bracket is closed. */
  unfinished?: string;
  /** Some row was ended where the board's rows do not end. */
  isRagged: boolean;
}

const SEPARATOR = /^[\s/,;|]+$/;

/** Whether text that came in one piece, as from a phone's clipboard, is a grid and not just some letters of one. */
export const isWholeGrid = (text: string, { rows, cols }: Size) =>
  /[^\s/,;|][\s/,;|]+[^\s/,;|]/.test(text) || lettersOf(text.trim()).length >= Math.max(4, rows * cols);

/** "qu[th]é" is "qu", "[th]" and "é", if a Q tile has its own U. */
function keysOf(text: string, qIsQu: boolean): string[] {
  const keys: string[] = [];
  for (const letter of lettersOf(text)) {
    const last = keys.at(-1) ?? "";
    const goesOn = last.startsWith("[") ? !last.endsWith("]") : qIsQu && /^qu$/i.test(last + letter);
    keys.push((goesOn ? (keys.pop() ?? "") : "") + letter);
  }
  return keys;
}

export function layOut(text: string, start: number, cols: number, qIsQu: boolean): Layout {
  const layout: Layout = { placed: [], next: start, isRagged: false };
  let at = 0;
  let sinceSeparator = 0;
  for (const key of keysOf(text, qIsQu)) {
    if (SEPARATOR.test(key)) {
      // The spaces of "cat dog" end rows, and those of "c a t" do not. After a full row, there is no row to end.
      const col = layout.next % cols;
      const endsRow = /[\n/]/.test(key) || (sinceSeparator > 1 && sinceSeparator === col);
      layout.isRagged ||= col > 0 && sinceSeparator > 1;
      if (endsRow && col > 0) layout.next += cols - col;
      sinceSeparator = 0;
    } else if (key.startsWith("[") && !key.endsWith("]")) {
      layout.unfinished = key;
    } else {
      layout.placed.push({ index: layout.next++, tile: key.replace(/^\[(.*)\]$/s, "$1").trim(), at });
      sinceSeparator++;
    }
    at += key.length;
  }
  return layout;
}

/** Why what was typed may not be the board that was meant. */
export function doubtAbout({ placed, isRagged }: Layout, text: string, { rows, cols }: Size): string | undefined {
  const over = placed.filter(({ index }) => index >= rows * cols).map(({ tile }) => tile.toUpperCase());
  if (over.length > 0) return t("The board is full, so there is no room for {}", over.join(" "));
  if (placed[0]?.index !== 0) return undefined;
  if (isRagged) return t("This board’s rows have {} tiles, and a row that you typed does not", cols);
  const joined = placed.filter(({ at }) => /^qu/i.test(text.slice(at))).filter(({ tile }) => tile.length === 2);
  const wouldFill = joined.length > 0 && placed.length + joined.length === rows * cols;
  return wouldFill ? t("Qu is one tile, so the board is not full yet") : undefined;
}
