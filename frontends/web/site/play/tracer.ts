// Turns drags, taps and keys on a board into a path. Whether the path's word counts is for the engine to say.
import type { Cell } from "../../package/types.js";
import { sameCell } from "../model.js";
import type { Board, Point } from "../ui/board.js";

/** Less than half a cell, so that a diagonal stroke does not catch the tiles beside it. */
const REACH = 0.42;
/** In cells. A fast finger is reported only now and then, so its stroke is looked at this often between reports. */
const STRIDE = 0.1;

const stepsBetween = (a: Cell, b: Cell) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

interface Listener {
  /** False for a hole, and for every tile when no round is on. */
  isOpen(cell: Cell): boolean;
  onPath(path: Cell[]): void;
  /** A tile has been added or taken back by a tap or a key. */
  onTap?(): void;
  onDone(): void;
}

export class Tracer {
  #path: Cell[] = [];
  /** A pointer that is down. It is a tap until it reaches a second tile. */
  #press: { id: number; first: Cell; at: Point; isDrag: boolean } | undefined;

  constructor(
    private readonly board: Board,
    private readonly listener: Listener,
  ) {
    const { grid } = board;
    grid.addEventListener("pointerdown", (event) => {
      const at = board.pointOf(event);
      const first = board.cellAt(at);
      if (!first || event.button !== 0 || !event.isPrimary || !listener.isOpen(first)) return;
      event.preventDefault(); // the focus stays in the word's box
      grid.setPointerCapture(event.pointerId);
      this.#press = { id: event.pointerId, first, at, isDrag: false };
      this.#tap(first);
    });
    grid.addEventListener("pointermove", (event) => {
      const reports = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
      for (const report of [...reports, event]) this.#follow(event.pointerId, board.pointOf(report));
    });
    grid.addEventListener("pointerup", (event) => {
      if (this.#press?.id !== event.pointerId) return;
      this.#follow(event.pointerId, board.pointOf(event));
      const { isDrag } = this.#press;
      this.#press = undefined;
      if (isDrag && this.#path.length > 1) listener.onDone();
      else if (isDrag) this.#set([]); // drawn back to where it began
    });
    grid.addEventListener("pointercancel", () => {
      if (this.#press?.isDrag) this.#set([]);
      this.#press = undefined;
    });
    grid.addEventListener("keydown", (event) => {
      if (this.#path.length === 0 && event.key !== " " && event.key !== "Enter") return;
      if (event.key === "Enter") listener.onDone();
      else if (event.key === "Escape") this.#set([]);
      else if (event.key === "Backspace") this.#set(this.#path.slice(0, -1));
      else if (event.key !== " ") return;
      else if (listener.isOpen(board.cursor)) this.#tap(board.cursor);
      event.preventDefault();
    });
  }

  get path(): Cell[] {
    return this.#path;
  }

  reset(): void {
    this.#path = [];
    this.board.showPath([]);
  }

  /** The path's last tile is taken back, an earlier one cuts it short, and one out of reach begins another. */
  #tap(cell: Cell): void {
    const path = this.#path;
    const step = path.findIndex((used) => sameCell(used, cell));
    const last = path.at(-1);
    if (step >= 0) this.#set(path.slice(0, step === path.length - 1 ? step : step + 1));
    else this.#set(last && this.board.touch(last, cell) ? [...path, cell] : [cell]);
    this.listener.onTap?.();
  }

  #follow(id: number, to: Point): void {
    const press = this.#press;
    if (press?.id !== id) return;
    const from = press.at;
    const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    press.at = to;
    for (let stride = 1; stride <= strides; stride++) {
      const part = stride / strides;
      const cell = this.board.cellAt({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }, REACH);
      if (!cell || (!press.isDrag && sameCell(cell, press.first))) continue;
      if (!press.isDrag) this.#set([press.first]); // a drag is a word of its own, whatever was tapped before
      press.isDrag = true;
      this.#dragTo(cell);
    }
  }

  /** Steps back to the tile before, or on to this one, by way of any that the stroke slipped between. */
  #dragTo(cell: Cell): void {
    const last = this.#path.at(-1);
    if (!last || sameCell(cell, last)) return;
    if (sameCell(cell, this.#path.at(-2))) {
      this.#set(this.#path.slice(0, -1));
      return;
    }
    const steps = this.board.touch(last, cell) ? 1 : stepsBetween(last, cell);
    const along = (axis: 0 | 1, step: number) => Math.round(last[axis] + ((cell[axis] - last[axis]) * step) / steps);
    const way = Array.from({ length: steps }, (_, step): Cell => [along(0, step + 1), along(1, step + 1)]);
    const isFree = (next: Cell) => this.listener.isOpen(next) && !this.#path.some((used) => sameCell(used, next));
    const follows = (next: Cell, step: number) => this.board.touch(way[step - 1] ?? last, next);
    if (way.every(isFree) && way.every(follows)) this.#set([...this.#path, ...way]);
  }

  #set(path: Cell[]): void {
    this.#path = path;
    this.board.showPath(path);
    this.listener.onPath(path);
  }
}
