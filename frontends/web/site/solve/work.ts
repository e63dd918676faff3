// Solve's state, saved, with the state from before it was last replaced.
import type { Cell } from "../../package/types.js";
import { sameCell, sizeOf } from "../model.js";
import { Draft } from "../store/draft.js";
import { firstState, parseState, type Sheet, type State, tilesOf } from "./state.js";

function parsePast(saved: unknown): { state: State | null } {
  const { state } = saved as { state?: unknown };
  return { state: state ? (parseState(state) ?? null) : null };
}

export class Work {
  readonly #draft = new Draft("solve", parseState, firstState);
  readonly #past = new Draft("solve-past", parsePast, () => ({ state: null }));
  readonly state = this.#draft.value;

  get sheet(): Sheet {
    return this.state[this.state.kind];
  }

  get canUndo(): boolean {
    return this.#past.value.state !== null;
  }

  save(): void {
    this.#draft.save();
  }

  /** Each correction of a picture's tiles can be undone, so that Undo does not take the whole picture back. */
  setTiles(changes: [Cell, string][]): void {
    const before = JSON.stringify(this.state);
    for (const [cell, tile] of changes) this.#setTile(cell, tile);
    if (this.sheet.picture) this.#remember(before);
  }

  /** The user has compared this tile with the picture. */
  vouchFor(cell: Cell): void {
    const { picture } = this.sheet;
    if (picture) picture.doubtful = picture.doubtful.filter((other) => !sameCell(cell, other));
  }

  /** A change that can be undone. One that changes nothing, such as a link opened twice, leaves the past alone. */
  replace(changes: Partial<State>): void {
    const before = JSON.stringify(this.state);
    Object.assign(this.state, changes);
    this.#remember(before);
  }

  /** Undoing twice is doing nothing, so it never loses what was typed meanwhile. */
  undo(): void {
    this.replace(this.#past.value.state ?? {});
  }

  #setTile([row, col]: Cell, tile: string): void {
    const { sheet } = this;
    const { rows, cols } = sizeOf(sheet.tiles);
    sheet.tiles = tilesOf({ tiles: sheet.tiles, rows: Math.max(rows, row + 1), cols: Math.max(cols, col + 1) });
    sheet.tiles[row]?.splice(col, 1, tile);
    this.vouchFor([row, col]);
  }

  #remember(before: string): void {
    if (JSON.stringify(this.state) === before) return;
    this.#past.value.state = JSON.parse(before) as State;
    this.#past.save();
  }
}
