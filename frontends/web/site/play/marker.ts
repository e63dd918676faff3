// Turns a drag, two taps or two presses of Enter into the two ends of a line.
import type { Cell } from "../../package/types.js";
import { sameCell } from "../model.js";
import type { Board } from "../ui/board.js";

/** The cell nearest to `to` that is straight across, down or diagonal from `from`. Fingers are not exact. */
function straighten(from: Cell, to: Cell): Cell {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const length = Math.max(Math.abs(down), Math.abs(across));
  return [from[0] + Math.round(Math.sin(angle)) * length, from[1] + Math.round(Math.cos(angle)) * length];
}

export class Marker {
  #line: [Cell, Cell] | undefined;

  constructor(
    private readonly board: Board,
    private readonly listener: { isOn(): boolean; onMove(): void; onLine(from: Cell, to: Cell): void },
  ) {
    const { grid } = board;
    let began = false;
    let waiting: Cell | undefined;
    grid.addEventListener("pointerdown", (event) => {
      const cell = board.cellAt(board.pointOf(event));
      if (!cell || event.button !== 0 || !event.isPrimary || !listener.isOn()) return;
      grid.setPointerCapture(event.pointerId);
      // Until the pointer moves, this may be the second of two taps.
      waiting = this.#line?.[0];
      began = true;
      this.#set([cell, cell]);
    });
    const follow = (event: PointerEvent) => {
      const cell = began && event.isPrimary && board.cellAt(board.pointOf(event));
      if (cell) this.#stretch(cell);
    };
    grid.addEventListener("pointermove", follow);
    grid.addEventListener("pointerup", (event) => {
      follow(event);
      if (!began || !event.isPrimary || !this.#line) return;
      began = false;
      const [from, to] = this.#line;
      if (!sameCell(from, to)) this.#finish(from, to);
      else if (waiting) this.#finish(waiting, to);
    });
    grid.addEventListener("pointercancel", () => {
      began = false;
      this.#set(waiting && [waiting, waiting]); // scrolling between two taps keeps the first
    });
    grid.addEventListener("keydown", (event) => {
      if (!listener.isOn()) return;
      if (event.key === "Escape") this.reset();
      if (event.key.startsWith("Arrow")) this.#stretch(board.cursor);
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (this.#line) this.#finish(...this.#line);
      else this.#set([board.cursor, board.cursor]);
    });
  }

  /** The line that is being drawn. */
  get line(): Cell[] | undefined {
    return this.#line;
  }

  reset(): void {
    this.#set(undefined);
  }

  #stretch(cell: Cell): void {
    if (!this.#line) return;
    const end = straighten(this.#line[0], cell);
    if (this.board.tile(end)) this.#set([this.#line[0], end]);
  }

  #finish(from: Cell, to: Cell): void {
    this.reset();
    this.listener.onLine(from, to);
  }

  #set(line: [Cell, Cell] | undefined): void {
    this.#line = line;
    this.listener.onMove();
  }
}
