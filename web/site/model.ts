// What the views have in common.
import type { Cell, Game } from "../package/types.js";
import { arrayOf, isText } from "./shape.js";

export const kinds = { boggle: "Boggle", search: "Word search" };
export type Kind = keyof typeof kinds;

export const games: Record<Game, string> = {
  classic: "Classic",
  big: "Big",
  superbig: "Super Big",
  wordhunt: "Word Hunt",
  ruzzle: "Ruzzle",
};

export const levels = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** The page draws a grid of up to this many rows and columns. A larger one is still solved. */
export const LONGEST_SIDE = 60;

export type Tiles = string[][];

export const sizeOf = (tiles: Tiles) => ({ rows: tiles.length, cols: tiles[0]?.length ?? 0 });

export function isDrawable(value: unknown): value is Tiles {
  if (!arrayOf(arrayOf(isText))(value)) return false;
  const { rows, cols } = sizeOf(value);
  return cols > 0 && Math.max(rows, cols) <= LONGEST_SIDE && value.every((row) => row.length === cols);
}

/** "A:dl" is the face A with the bonus dl. */
export function partsOf(tile: string): { face: string; bonus: string } {
  const [, face = tile, bonus = ""] = /^(.+):([dt][lw])$/i.exec(tile) ?? [];
  return { face, bonus: bonus.toUpperCase() };
}

export const sameCell = (a: Cell, b: Cell | undefined) => a[0] === b?.[0] && a[1] === b[1];

export const nameOf = ([row, col]: Cell) => `row ${row + 1}, column ${col + 1}`;

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** A list in a text box is read as a file is, and not as an argument: the line break says so. */
export const asPasted = (list: string) => (list.trim() ? `${list}\n` : undefined);
