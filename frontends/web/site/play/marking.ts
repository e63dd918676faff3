// How a player marks a word: by a line's two ends, or where words bend by its whole path.
import type { Cell } from "../../package/types.js";
import type { Find } from "../engine/jobs.js";
import { sameCell, type Tiles } from "../model.js";
import { isHole } from "../tiles.js";
import type { Board } from "../ui/board.js";
import { Marker } from "./marker.js";
import type { Puzzle } from "./puzzle.js";
import { Tracer } from "./tracer.js";

interface Listener {
  onMove(): void;
  /** Whether these cells are a word that is still to be found, so that the last tap ends it. */
  isWanted(cells: Cell[]): boolean;
  onMark(cells: Cell[]): void;
}

export const lettersOn = (grid: Tiles, cells: Cell[]) => cells.map(([row, col]) => grid[row]?.[col]).join("");

/** A word counts from either end, and where it has a letter twice, in either order. */
export function marks({ kind, grid }: Puzzle, marked: Cell[], { cells }: Find): boolean {
  if (marked.length !== cells.length || !cells.every((cell) => marked.some((one) => sameCell(cell, one)))) return false;
  if (kind === "search") return marked.every((cell) => cells.some((end) => sameCell(cell, end)));
  return [marked, marked.toReversed()].some((path) => lettersOn(grid, path) === lettersOn(grid, cells));
}

export class Marking {
  readonly #marker: Marker;
  readonly #tracer: Tracer;

  constructor(board: Board, puzzle: () => Puzzle | undefined, listener: Listener) {
    const bends = () => (puzzle()?.kind ?? "search") !== "search";
    const finish = () => {
      const { path } = this.#tracer;
      if (path.length === 0) return;
      this.#tracer.reset();
      listener.onMark(path);
    };
    this.#marker = new Marker(board, {
      isOn: () => !bends(),
      onMove: () => listener.onMove(),
      onLine: (from, to) => listener.onMark([from, to]),
    });
    this.#tracer = new Tracer(board, {
      isOpen: ([row, col]) => bends() && !isHole(puzzle()?.grid[row]?.[col] ?? "."),
      onPath: () => listener.onMove(),
      onTap: () => {
        if (listener.isWanted(this.#tracer.path)) finish();
      },
      onDone: finish,
    });
  }

  /** What is being marked. */
  get cells(): Cell[] {
    return this.#marker.line ?? this.#tracer.path;
  }

  reset(): void {
    this.#tracer.reset();
    this.#marker.reset();
  }
}
