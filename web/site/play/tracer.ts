// Turns drags, taps and keys on a board into a path. Whether the path's word counts is for the engine to say.
import type { Cell } from "../../package/types.js";
import { sameCell } from "../model.js";
import type { Board } from "../ui/board.js";

/** Less than half a cell, so that a diagonal stroke does not catch the tiles beside it. */
const REACH = 0.42;

export class Tracer {
  #path: Cell[] = [];
  #dragged = false;

  constructor(
    private readonly board: Board,
    private readonly listener: { isOpen(): boolean; onPath(path: Cell[]): void; onDone(): void },
  ) {
    const { grid } = board;
    grid.addEventListener("pointerdown", (event) => {
      const cell = board.cellAt(event);
      if (!cell || event.button !== 0 || !listener.isOpen()) return;
      event.preventDefault(); // the focus stays in the word's box
      grid.setPointerCapture(event.pointerId);
      this.#dragged = false;
      this.#tap(cell);
    });
    grid.addEventListener("pointermove", (event) => {
      const cell = grid.hasPointerCapture(event.pointerId) && board.cellAt(event, REACH);
      if (cell && this.#extend(cell)) this.#dragged = true;
    });
    grid.addEventListener("pointerup", (event) => {
      if (grid.hasPointerCapture(event.pointerId) && this.#dragged) listener.onDone();
    });
    grid.addEventListener("keydown", (event) => {
      if (![" ", "Enter"].includes(event.key) || !listener.isOpen()) return;
      event.preventDefault();
      if (event.key === "Enter") listener.onDone();
      else this.#tap(board.cursor);
    });
  }

  reset(): void {
    this.#path = [];
    this.board.showPath([]);
  }

  #tap(cell: Cell): void {
    if (!this.#extend(cell)) this.#set([cell]);
  }

  /** Steps on to a touching tile, or back to the one before. */
  #extend(cell: Cell): boolean {
    const last = this.#path.at(-1);
    if (sameCell(cell, this.#path.at(-2))) {
      this.#set(this.#path.slice(0, -1));
      return true;
    }
    const touches = last && Math.abs(last[0] - cell[0]) <= 1 && Math.abs(last[1] - cell[1]) <= 1;
    if (!touches || this.#path.some((used) => sameCell(used, cell))) return false;
    this.#set([...this.#path, cell]);
    return true;
  }

  #set(path: Cell[]): void {
    this.#path = path;
    this.board.showPath(path);
    this.listener.onPath(path);
  }
}
