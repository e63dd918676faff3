// A board to type into. typing.ts says where the keys land.
import type { Cell } from "../../package/types.js";
import { type Kind, lettersOf, type Tiles } from "../model.js";
import { isHole, partsOf } from "../tiles.js";
import type { Topology } from "../topology.js";
import { Board } from "../ui/board.js";
import { doubtAbout, isWholeGrid, type Layout, layOut } from "./typing.js";

export interface Doubt {
  reason: string;
  /** All that was typed, if it began at the first tile. */
  text: string | undefined;
}

interface Listener {
  onTiles(changes: [Cell, string][], doubt: Doubt | undefined): void;
  onGrid(text: string): void;
  /** `current` may be another cell now. */
  onMove(): void;
}

/** Typing that no tap or arrow key has interrupted. */
interface Run {
  start: number;
  text: string;
  layout: Layout;
  /** The keys that this one took the place of, in a tile that is being corrected. */
  tried?: string;
}

/** So many letters in a row are the next board, and not tries at one tile. */
const MOST_TRIES = 3;

export class Editor {
  readonly board = new Board("boggle", true);
  /** As they should be shown. A tile's own value is disturbed by every key that is pressed in it. */
  #tiles: Tiles = [];
  /** By index. A tile keeps its own when it is rubbed out, or typed over by less than a row of letters. */
  #bonuses: string[] = [];
  #qIsQu = false;
  #run: Run | undefined;
  #isMoving = false;
  #isComposing = false;
  /** While tiles are being corrected, and not typed in turn, each key takes the place of the last. */
  staysPut = false;

  constructor(private readonly listener: Listener) {
    const { grid } = this.board;
    const moveByHand = ({ target }: Event) => {
      if (target instanceof HTMLInputElement) target.select();
      if (this.#isMoving) return;
      this.#closeBracket();
      this.#run = undefined;
      listener.onMove();
    };
    grid.addEventListener("focusin", moveByHand);
    grid.addEventListener("click", moveByHand);
    grid.addEventListener("focusout", () => {
      if (!this.#isMoving) this.#closeBracket();
    });
    grid.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#press(event.key)) event.preventDefault();
    });
    // Text is taken before it goes in, as a tile would drop its line breaks. A composition cannot be stopped.
    grid.addEventListener("beforeinput", (event) => {
      if (event.cancelable && !this.#isComposing && this.#edit(event.inputType, event.data)) event.preventDefault();
    });
    grid.addEventListener("input", (event) => {
      const { inputType = "", data } = event as Partial<InputEvent>;
      const input = event.target as HTMLInputElement;
      if (this.#isComposing) input.style.setProperty("--letters", String(lettersOf(input.value).length));
      else if (!inputType.includes("Composition")) this.#edit(inputType, data ?? input.value);
    });
    grid.addEventListener("compositionstart", () => (this.#isComposing = true));
    grid.addEventListener("compositionend", ({ data }) => {
      this.#isComposing = false;
      this.#insert(data);
    });
  }

  /** The tile that was last typed, or else the one with the cursor. */
  get current(): Cell {
    const last = this.#run?.layout.placed.findLast(({ index }) => index < this.#count);
    return last ? this.#cellOf(last.index) : this.board.cursor;
  }

  /** The letters of a whole board that were typed last, if they ran past its end. */
  get overflow(): string | undefined {
    const run = this.#run;
    return run?.start === 0 && run.layout.placed.length > this.#count ? run.text : undefined;
  }

  draw(tiles: Tiles, kind: Kind, qIsQu: boolean, topology: Topology): void {
    this.#tiles = tiles;
    this.#bonuses = tiles.flat().map((tile) => partsOf(tile).bonus);
    this.#qIsQu = qIsQu;
    this.#run = undefined;
    this.board.draw(tiles, kind, topology);
  }

  /** Types `text` from the first tile. */
  retype(text: string): void {
    this.#run = this.#runFrom(0);
    this.#setText(text);
  }

  /** Shows the tiles as the engine read them, Q as Qu, but for empty ones. */
  showReading(read: Tiles): void {
    const before = this.#tiles;
    this.#tiles = before.map((line, row) => line.map((tile, col) => tile && (read[row]?.[col] ?? tile)));
    for (let index = 0; index < this.#count; index++) {
      const [row, col] = this.#cellOf(index);
      if (this.#tiles[row]?.[col] !== before[row]?.[col]) this.#drawTile([row, col]);
    }
  }

  setTile(cell: Cell, tile: string): void {
    this.#change([[cell, tile]]);
  }

  get #count(): number {
    return this.board.rows * this.board.cols;
  }

  get #cursor(): number {
    return this.board.cursor[0] * this.board.cols + this.board.cursor[1];
  }

  #cellOf(index: number): Cell {
    return [Math.floor(index / this.board.cols), index % this.board.cols];
  }

  #runFrom(start: number): Run {
    return { start, text: "", layout: layOut("", start, this.board.cols, this.#qIsQu) };
  }

  /** These two say whether they have dealt with the event. */
  #press(key: string): boolean {
    if (key === "Backspace") this.#rubOut();
    else if (key === "Enter") this.#endRow();
    else return false;
    return true;
  }

  #edit(inputType: string, text: string | null): boolean {
    if (inputType === "deleteContentBackward") this.#rubOut();
    else if (inputType.startsWith("delete")) this.#empty(this.#cursor);
    else if (inputType === "insertLineBreak") this.#endRow();
    else if (inputType.startsWith("history")) this.#drawTile(this.board.cursor);
    else if (text !== null) this.#insert(text);
    else return false;
    return true;
  }

  #insert(text: string): void {
    this.#drawTile(this.board.cursor);
    if (isWholeGrid(text, this.board)) this.listener.onGrid(text);
    else this.#setText(this.#textBefore(text) + text);
  }

  #textBefore(text: string): string {
    const run = (this.#run ??= this.#runFrom(this.#cursor));
    const { placed, unfinished } = layOut(run.text + text, run.start, this.board.cols, this.#qIsQu);
    const isAnotherTry = this.staysPut && placed.length + Number(unfinished !== undefined) > 1;
    if (!isAnotherTry) return run.text;
    const tried = (run.tried ?? "") + run.text;
    this.staysPut = lettersOf(tried).length < MOST_TRIES;
    this.#run = { ...this.#runFrom(this.#cursor), tried };
    return this.staysPut ? "" : tried;
  }

  #endRow(): void {
    this.#closeBracket();
    if (!this.#run || this.staysPut) this.board.focus([this.board.cursor[0] + 1, 0]);
    else this.#setText(`${this.#run.text}\n`);
    const isDone = this.#run && this.#run.layout.next >= this.#count;
    if (isDone && matchMedia("(pointer: coarse)").matches) this.board.tile(this.board.cursor)?.blur(); // uncovers the words
  }

  #closeBracket(): void {
    if (this.#run?.layout.unfinished) this.#setText(`${this.#run.text}]`, false);
  }

  /** Takes back the last key; or, where nothing has been typed, the tile at the cursor or the one before it. */
  #rubOut(): void {
    const run = this.#run;
    const last = run?.layout.placed.at(-1);
    const [row, col] = this.board.cursor;
    if (run?.layout.unfinished) this.#setText(lettersOf(run.text).slice(0, -1).join(""));
    else if (run && last) this.#setText(run.text.slice(0, last.at));
    else this.#empty(this.#tiles[row]?.[col] ? this.#cursor : Math.max(0, this.#cursor - 1));
  }

  #empty(index: number): void {
    this.#run = undefined;
    this.#moveTo(index);
    this.setTile(this.#cellOf(index), "");
  }

  #setText(text: string, isFollowed = true): void {
    const run = this.#run;
    if (!run) return;
    const before = run.layout;
    const layout = layOut(text, run.start, this.board.cols, this.#qIsQu);
    Object.assign(run, { text, layout });
    const takenBack = before.placed.slice(layout.placed.length).map(({ index }) => ({ index, tile: "" }));
    const isAfresh = ({ placed }: Layout) => placed.length >= Math.max(2, this.board.cols);
    const typed = layout.placed
      .filter(({ tile }, step) => tile !== before.placed[step]?.tile || isAfresh(layout) !== isAfresh(before))
      .map(({ index, tile }) => ({ index, tile: isAfresh(layout) ? tile : this.#withBonus(tile, index) }));
    const changes = [...takenBack, ...typed].filter(({ index }) => index < this.#count);
    const reason = doubtAbout(layout, text, this.board);

    if (isFollowed && !this.staysPut) this.#moveTo(Math.min(layout.next, this.#count - 1));
    this.#change(
      changes.map(({ index, tile }) => [this.#cellOf(index), tile]),
      reason === undefined ? undefined : { reason, text: run.start === 0 ? text : undefined },
    );
    this.#drawTile(this.board.cursor);
  }

  #withBonus(tile: string, index: number): string {
    const bonus = this.#bonuses[index];
    return bonus && !isHole(tile) && !tile.includes(":") ? `${tile}:${bonus.toLowerCase()}` : tile;
  }

  #change(changes: [Cell, string][], doubt?: Doubt): void {
    for (const [cell, tile] of changes) {
      if (tile) this.#bonuses[cell[0] * this.board.cols + cell[1]] = partsOf(tile).bonus;
      this.#tiles[cell[0]]?.splice(cell[1], 1, tile);
      this.#drawTile(cell);
    }
    this.listener.onTiles(changes, doubt);
    this.listener.onMove();
  }

  #moveTo(index: number): void {
    this.#isMoving = true;
    this.board.focus(this.#cellOf(index));
    this.#isMoving = false;
  }

  #drawTile(cell: Cell): void {
    const input = this.board.tile(cell) as HTMLInputElement;
    const hasFocus = input === document.activeElement;
    if (hasFocus && this.#isComposing) return;
    const unfinished = hasFocus ? this.#run?.layout.unfinished : undefined;
    this.board.drawTile(cell, unfinished ?? this.#tiles[cell[0]]?.[cell[1]] ?? "");
    if (hasFocus) input.select();
  }
}
