// Draws a grid, as dice in a tray or as letters on paper, with paths and rings over it. Arrow keys move about in it.
import type { Cell, Hints } from "../../package/types.js";
import { nameOf } from "../labels.js";
import { type Kind, lettersOf, sizeOf, type Tiles } from "../model.js";
import { isHole, partsOf } from "../tiles.js";
import { beside, tilingOf, type Topology } from "../topology.js";
import { t } from "../words.js";
import { tool } from "./controls.js";
import { fill, h, svg } from "./dom.js";
import { arrowsAlong, barsBetween, circlesRound, ribbonAlong, ringRound, shiftOf } from "./board-marks.js";

const steps: Partial<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const RING_COLOURS = 6;
/** In pixels. Smaller cells than these are hard to read, so the user may zoom in and scroll. */
const SMALL_CELL = 17;

/** In cells, from the top left corner. */
export interface Point {
  x: number;
  y: number;
}

export class Board {
  readonly grid = h("div", { role: "grid" });
  /** One unit is one cell. */
  readonly #overlay = svg("svg", { "aria-hidden": "true" });
  readonly #bars = svg("svg", { class: "bars", "aria-hidden": "true" });
  readonly #tray = h("div", {}, h("div", { class: "field-of-play" }, this.#bars, this.#overlay, this.grid));
  /** The layout gives this its size, and the whole board fits itself into that. */
  readonly element = h("div", { class: "frame", dir: "ltr" }, this.#tray);
  /** For the view to place. It shows itself when it is of use. */
  readonly zoom = tool(t("Zoom"), "zoom", () => {
    this.#setZoom(this.zoom.ariaPressed !== "true");
    this.reveal(this.#revealed);
  });
  #tiles: HTMLElement[][] = [];
  #cursor: Cell = [0, 0];
  #doubts: Cell[] = [];
  #revealed: Cell[] = [];
  #topology: Topology = {};
  rows = 0;
  cols = 0;

  constructor(
    private kind: Kind,
    private readonly editable = false,
  ) {
    this.grid.addEventListener("keydown", (event) => {
      const step = steps[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      this.focus([this.#cursor[0] + step[0], this.#cursor[1] + step[1]]);
    });
    this.zoom.hidden = true;
    new ResizeObserver(() => {
      if (this.zoom.ariaPressed !== "true")
        this.zoom.hidden = !(this.grid.clientWidth / this.cols < SMALL_CELL && this.grid.clientWidth > 0);
    }).observe(this.grid);
  }

  /** The cell that has the keyboard's focus, or last had it. */
  get cursor(): Cell {
    return this.#cursor;
  }

  draw(tiles: Tiles, kind = this.kind, topology: Topology = {}): void {
    const { rows, cols } = sizeOf(tiles);
    if (rows !== this.rows || cols !== this.cols) this.#build(rows, cols);
    this.kind = kind;
    this.showTopology(topology);
    this.#tray.className = `board ${kind === "strands" ? "search strands" : kind}`;
    this.grid.ariaLabel = kind === "boggle" ? t("Board") : t("Grid");
    tiles.forEach((line, row) => {
      line.forEach((tile, col) => {
        this.drawTile([row, col], tile);
      });
    });
  }

  showTopology(topology: Topology): void {
    this.#topology = topology;
    const across = this.cols + shiftOf(1, topology);
    Object.assign(this.#tray.dataset, { neighbours: topology.neighbours ?? "eight", wrap: topology.wrap ?? false });
    this.element.style.setProperty("--cols", String(across));
    for (const layer of [this.#bars, this.#overlay]) layer.setAttribute("viewBox", `0 0 ${across} ${this.rows}`);
    fill(this.#bars, tilingOf(topology).steps[0].length === 4 && barsBetween(this, topology));
  }

  touch(one: Cell, other: Cell): boolean {
    return beside(one, other, this, this.#topology) !== undefined;
  }

  /** Writes on each tile how many words start there and how many use it, and dims a tile that none does. */
  showHints(hints: Hints | undefined): void {
    for (const old of this.grid.querySelectorAll(".counts")) old.remove();
    this.#tiles.forEach((line, row) => {
      line.forEach((tile, col) => {
        const [starting = 0, passing] = [hints?.starting[row]?.[col], hints?.passing[row]?.[col]];
        tile.classList.toggle("spent", passing === 0);
        tile.ariaDescription = passing === undefined ? null : t("{} start here, {} use it", starting, passing);
        if (passing)
          tile.after(
            h(
              "span",
              { class: "counts", "aria-hidden": "true" },
              h("b", {}, starting > 0 && String(starting)),
              String(passing),
            ),
          );
      });
    });
  }

  drawTile(cell: Cell, text: string): void {
    const tile = this.tile(cell);
    if (!tile?.parentElement) return;
    const { face, value, bonus } = partsOf(text);
    if (tile instanceof HTMLInputElement) tile.value = face;
    else tile.textContent = face;
    tile.style.setProperty("--letters", String(Math.max(1, face.length === 1 ? 1 : lettersOf(face).length)));
    tile.classList.toggle("hole", face !== "" && isHole(face));
    Object.assign(tile.parentElement.dataset, { bonus, value });
  }

  /** Marks the tiles that may have been misread, and no others. */
  showDoubts(cells: Cell[]): void {
    const mark = (cell: Cell, isDoubtful: boolean) => {
      this.tile(cell)?.setAttribute("aria-label", nameOf(cell) + (isDoubtful ? `, ${t("doubtful")}` : ""));
      this.tile(cell)?.parentElement?.classList.toggle("doubtful", isDoubtful);
    };
    for (const cell of this.#doubts) mark(cell, false);
    for (const cell of (this.#doubts = cells)) mark(cell, true);
  }

  tile([row, col]: Cell): HTMLElement | undefined {
    return this.#tiles[row]?.[col];
  }

  focus(cell: Cell): void {
    this.tile(cell)?.focus();
  }

  /** Brings the whole board on screen; and, if it is zoomed, as much of this word as there is room for, from its start. */
  reveal(cells: Cell[] = []): void {
    for (const cell of cells.toReversed()) this.tile(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.element.scrollIntoView({ block: "nearest" });
    this.#revealed = cells;
  }

  pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = this.grid.getBoundingClientRect();
    const across = this.cols + shiftOf(1, this.#topology);
    return { y: ((clientY - box.top) / box.height) * this.rows, x: ((clientX - box.left) / box.width) * across };
  }

  /** The cell under a point, if the point is within `reach` cells of its centre. */
  cellAt({ x, y }: Point, reach = 1): Cell | undefined {
    const inRow = x - shiftOf(Math.floor(y), this.#topology);
    const cell: Cell = [Math.floor(y), Math.floor(inRow)];
    return this.tile(cell) && Math.hypot(y - cell[0] - 0.5, inRow - cell[1] - 0.5) <= reach ? cell : undefined;
  }

  /** Lights the tiles, and joins them with arrows that leave the letters clear. */
  showPath(path: Cell[]): void {
    for (const tile of this.grid.querySelectorAll(".lit")) tile.classList.remove("lit", "first");
    for (const cell of path) this.tile(cell)?.classList.add("lit", ...(cell === path[0] ? ["first"] : []));
    fill(this.#overlay, ...arrowsAlong(path, this, this.#topology));
  }

  /** Each word is given by its path, or if it is straight by its two ends. The chosen one stands out. */
  showRings(words: Cell[][], chosen?: Cell[]): void {
    const rings = words.map((cells, index) => this.#markOf(cells, `colour-${index % RING_COLOURS}`));
    fill(this.#overlay, ...rings, chosen?.[0] && this.#markOf(chosen, "chosen"));
  }

  /** `hinted` are the tiles of one more answer. */
  showStrands(words: { cells: Cell[]; spangram?: boolean }[], hinted: Cell[], chosen?: Cell[]): void {
    const ribbons = words.map(({ cells, spangram }) => this.#markOf(cells, spangram ? "spangram" : "theme"));
    fill(this.#overlay, ...ribbons, ...circlesRound(hinted), chosen?.[0] && this.#markOf(chosen, "chosen"));
  }

  #markOf(cells: Cell[], style: string): SVGElement {
    const isStrands = this.kind === "strands";
    return isStrands || cells.length > 2 ? ribbonAlong(cells, style, isStrands) : ringRound(cells, style);
  }

  #setZoom(isOn: boolean): void {
    this.zoom.ariaPressed = String(isOn);
    this.element.classList.toggle("zoomed", isOn);
  }

  #build(rows: number, cols: number): void {
    this.#setZoom(false);
    Object.assign(this, { rows, cols });
    this.#cursor = [0, 0];
    this.#tiles = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => this.#makeTile([row, col])),
    );
    const cellOf = (tile: HTMLElement) => h("div", { class: "cell", role: this.editable && "gridcell" }, tile);
    fill(this.grid, ...this.#tiles.map((line) => h("div", { role: "row" }, ...line.map(cellOf))));
    this.element.style.setProperty("--rows", String(rows));
  }

  #makeTile(cell: Cell): HTMLElement {
    const tile = this.editable
      ? h("input", {
          "aria-label": nameOf(cell),
          placeholder: " ",
          autocomplete: "off",
          autocorrect: "off",
          autocapitalize: "characters",
          spellcheck: "false",
        })
      : h("div", { role: "gridcell" });
    tile.className = "tile";
    tile.tabIndex = cell[0] + cell[1] === 0 ? 0 : -1; // the grid is one stop for the Tab key
    tile.addEventListener("focus", () => {
      this.tile(this.#cursor)?.setAttribute("tabindex", "-1");
      this.#cursor = cell;
      tile.tabIndex = 0;
    });
    return tile;
  }
}
