// What the views have in common.
import { games as rulesOf } from "../package/table.js";
import type { Cell } from "../package/types.js";
import { arrayOf, isCount, isText } from "./shape.js";

export { rulesOf };

export type Kind = "boggle" | "search" | "strands";
export type PuzzleKind = "search" | "snake" | "strands";
export const tabOf = (kind: Kind | PuzzleKind): Kind => (kind === "snake" ? "search" : kind);

export const MINUTES = [1, 2, 3, 5, 10];
export const isDuration = (value: unknown): value is number => isCount(value) && MINUTES.includes(value);

export const isDay = (value: unknown): value is string =>
  isText(value) && /^\d{4}-\d\d-\d\d$/.test(value) && !isNaN(Date.parse(value));

/** The page draws a grid of up to this many rows and columns. A larger one is still solved. */
export const LONGEST_SIDE = 60;

export type Tiles = string[][];

export interface Size {
  rows: number;
  cols: number;
}

export const sizeOf = (tiles: unknown[][]): Size => ({ rows: tiles.length, cols: tiles[0]?.length ?? 0 });

export const sameSize = (a: Size, b: Size) => a.rows === b.rows && a.cols === b.cols;

export const fitsIn = (inner: Size, outer: Size) => inner.rows <= outer.rows && inner.cols <= outer.cols;

export function isDrawable(value: unknown): value is Tiles {
  if (!arrayOf(arrayOf(isText))(value)) return false;
  const { rows, cols } = sizeOf(value);
  return cols > 0 && Math.max(rows, cols) <= LONGEST_SIDE && value.every((row) => row.length === cols);
}

export const isCell = (value: unknown): value is Cell => arrayOf(isCount)(value) && value.length === 2;

export const sameCell = (a: Cell, b: Cell | undefined) => a[0] === b?.[0] && a[1] === b[1];

export const lettersOf = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** A list in a text box is read as a file is, and not as an argument: the line break says so. */
export const asPasted = (list: string) => (list.trim() ? `${list}\n` : undefined);
