// A board to type into. Each letter moves on to the next tile; "[th]" puts several on one.
import type { Cell } from "../../package/types.js";
import type { Tiles } from "../model.js";
import { Board } from "../ui/board.js";

const segmenter = new Intl.Segmenter();

export class Editor {
  readonly board = new Board("boggle", true);

  constructor(private readonly onTile: (cell: Cell, text: string) => void) {
    const { grid } = this.board;
    const select = ({ target }: Event) => {
      if (target instanceof HTMLInputElement && !target.value.startsWith("[")) target.select();
    };
    grid.addEventListener("focusin", select);
    grid.addEventListener("click", select);
    grid.addEventListener("input", (event) => {
      if (!(event as InputEvent).isComposing) this.#take();
    });
    grid.addEventListener("compositionend", () => {
      this.#take();
    });
    grid.addEventListener("focusout", () => {
      if (this.#input.value.startsWith("[")) this.#set(this.#input.value.slice(1));
    });
    grid.addEventListener("keydown", (event) => {
      this.#press(event);
    });
  }

  /** Shows the tiles as the engine read them, Q as Qu, but for empty ones and one that is half typed. */
  showReading(typed: Tiles, read: Tiles): void {
    typed.forEach((line, row) => {
      line.forEach((text, col) => {
        const input = this.board.tile([row, col]) as HTMLInputElement;
        const tile = read[row]?.[col];
        if (!text || !tile || input.value === tile || input.value.startsWith("[")) return;
        this.board.drawTile([row, col], tile);
        if (input === document.activeElement) input.select();
      });
    });
  }

  get #input(): HTMLInputElement {
    return this.board.tile(this.board.cursor) as HTMLInputElement;
  }

  #take(): void {
    const typed = this.#input.value;
    if (typed.startsWith("[") && !typed.endsWith("]")) {
      this.#input.style.setProperty("--letters", String(typed.length));
      return;
    }
    if (typed === "") this.#set("");
    const tiles = typed.startsWith("[") ? [typed.slice(1, -1)] : Array.from(segmenter.segment(typed), (s) => s.segment);
    for (const tile of tiles) {
      this.#set(tile.trim());
      this.#move(1);
    }
  }

  #press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Backspace" && this.#input.value === "") {
      this.#move(-1);
      this.#set("");
    } else if (event.key === "Enter") {
      this.board.focus([this.board.cursor[0] + 1, 0]);
    } else {
      return;
    }
    event.preventDefault();
  }

  #set(text: string): void {
    this.board.drawTile(this.board.cursor, text);
    this.onTile(this.board.cursor, text);
  }

  #move(by: number): void {
    const { cursor, cols } = this.board;
    const index = cursor[0] * cols + cursor[1] + by;
    this.board.focus([Math.floor(index / cols), index % cols]);
    this.#input.select();
  }
}
