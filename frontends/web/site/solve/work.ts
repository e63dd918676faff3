// Solve's state, saved, with the state from before it was last replaced.
import type { Cell } from "../../package/types.js";
import { kinds } from "../labels.js";
import { isCell, isDrawable, type Kind, sameCell, sizeOf } from "../model.js";
import { arrayOf, type Checked, objectOf } from "../shape.js";
import { Draft } from "../store/draft.js";
import { read, write } from "../store/storage.js";
import { firstState, parseState, type Sheet, type State, tilesOf } from "./state.js";

function parsePast(saved: unknown): { state: State | null } {
  const { state } = saved as { state?: unknown };
  return { state: state ? (parseState(state) ?? null) : null };
}

/** A picture's tiles and doubts, as they were before each correction. */
const areCorrections = arrayOf(objectOf({ tiles: isDrawable, doubtful: arrayOf(isCell) }));

const KINDS = Object.keys(kinds) as Kind[];

export class Work {
  readonly #draft = new Draft("solve", parseState, firstState);
  readonly #past = new Draft("solve-past", parsePast, () => ({ state: null }));
  readonly state = this.#draft.value;
  /** Only the tab keeps them, as a new one may start from another's picture. */
  readonly #corrections = new WeakMap<Sheet, Checked<typeof areCorrections>>(
    KINDS.map((kind) => [
      this.state[kind],
      read("sessionStorage", `corrections-${kind}`, (saved) => (areCorrections(saved) ? saved : undefined)) ?? [],
    ]),
  );

  get sheet(): Sheet {
    return this.state[this.state.kind];
  }

  get canUndo(): boolean {
    return this.#past.value.state !== null || Boolean(this.#corrections.get(this.sheet)?.length);
  }

  save(): void {
    this.#draft.save();
    for (const kind of KINDS)
      write("sessionStorage", `corrections-${kind}`, this.#corrections.get(this.state[kind]) ?? []);
  }

  /** Each correction of a picture's tiles can be undone, so that Undo does not take the whole picture back. */
  setTiles(changes: [Cell, string][]): void {
    const { sheet } = this;
    if (sheet.picture && changes.length > 0) {
      const before = { tiles: sheet.tiles, doubtful: sheet.picture.doubtful };
      this.#corrections.set(sheet, [...(this.#corrections.get(sheet) ?? []), before]);
    }
    for (const [cell, tile] of changes) this.#setTile(cell, tile);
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
    if (JSON.stringify(this.state) === before) return;
    this.#past.value.state = JSON.parse(before) as State;
    this.#past.save();
  }

  /** Takes back the latest correction, or else the latest replacement. */
  undo(): void {
    const { sheet } = this;
    const before = this.#corrections.get(sheet)?.pop();
    if (!before || !sheet.picture) {
      this.undoReplacement();
      return;
    }
    sheet.tiles = before.tiles;
    sheet.picture.doubtful = before.doubtful;
  }

  /** Doing so twice is doing nothing, so it never loses what was typed meanwhile. */
  undoReplacement(): void {
    this.replace(this.#past.value.state ?? {});
  }

  #setTile([row, col]: Cell, tile: string): void {
    const { sheet } = this;
    const { rows, cols } = sizeOf(sheet.tiles);
    sheet.tiles = tilesOf({ tiles: sheet.tiles, rows: Math.max(rows, row + 1), cols: Math.max(cols, col + 1) });
    sheet.tiles[row]?.splice(col, 1, tile);
    this.vouchFor([row, col]);
  }
}
