// What is drawn over and under a board's tiles. One unit is one cell.
import type { Cell } from "../../package/types.js";
import type { Size } from "../model.js";
import { beside, tilingOf, type Topology } from "../topology.js";
import { svg } from "./dom.js";

/** How far to the right a row is drawn. */
export const shiftOf = (row: number, topology: Topology) => (tilingOf(topology).isStaggered && row % 2 !== 0 ? 0.5 : 0);

/** Puts the origin halfway between two cells, with x running from the first to the second. */
function between(from: Cell, to: Cell): string {
  const degrees = (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
  return `translate(${(from[1] + to[1] + 1) / 2} ${(from[0] + to[0] + 1) / 2}) rotate(${degrees})`;
}

/** They leave the letters clear. A step over an edge has two: one that leaves the board, and one that comes back. */
export function arrowsAlong(path: Cell[], size: Size, topology: Topology): SVGElement[] {
  const placed = ([row, col]: Cell): Cell => [row, col + shiftOf(row, topology)];
  const arrow = (from: Cell, to: Cell) => {
    const half = Math.hypot(to[0] - from[0], to[1] - from[1]) < 1.3 ? 0.14 : 0.3; // long enough that two can cross
    const d = `M${-half} -.03H${half - 0.14}V-.095L${half} 0 ${half - 0.14} .095V.03H${-half}Z`;
    return svg("path", { class: "arrow", d, transform: between(from, to) });
  };
  return path.slice(1).flatMap((to, step) => {
    const from = path[step] ?? to;
    const near = beside(from, to, size, topology) ?? to;
    const leaving = arrow(placed(from), placed(near));
    if (near[0] === to[0] && near[1] === to[1]) return [leaving];
    return [leaving, arrow(placed([from[0] + to[0] - near[0], from[1] + to[1] - near[1]]), placed(to))];
  });
}

/** Shows that tiles touch only across and down. */
export function barsBetween({ rows, cols }: Size, { wrap }: Topology): SVGElement {
  const inset = wrap ? 0 : 0.5;
  const across = Array.from({ length: rows }, (_, row) => `M${inset} ${row + 0.5}H${cols - inset}`);
  const down = Array.from({ length: cols }, (_, col) => `M${col + 0.5} ${inset}V${rows - inset}`);
  return svg("path", { d: [...across, ...down].join("") });
}

/** A line is given by its two ends. */
export function ringRound([from = [0, 0], to = from]: Cell[], style: string): SVGElement {
  const height = 0.8;
  const width = Math.hypot(to[0] - from[0], to[1] - from[1]) + height;
  const shape = { x: -width / 2, y: -height / 2, width, height, rx: height / 2 };
  return svg("rect", { class: `ring ${style}`, ...shape, transform: between(from, to) });
}

/** With `hasBeads` it narrows between its letters, so that a diagonal step passes the tiles beside it. */
export function ribbonAlong(path: Cell[], style: string, hasBeads: boolean): SVGElement {
  const points = path.map(([row, col]) => `${col + 0.5} ${row + 0.5}`);
  const band = svg("path", { d: `M${points.join("L")}h0`, "stroke-width": hasBeads ? 0.3 : 0.8 });
  const beads = svg("path", { d: points.map((point) => `M${point}h0`).join(""), "stroke-width": 0.8 });
  return svg("g", { class: `ring ribbon ${style}` }, band, hasBeads && beads);
}

/** Marks some tiles, and not their order. */
export const circlesRound = (cells: Cell[]): SVGElement[] =>
  cells.map(([row, col]) => svg("circle", { class: "hinted", cx: col + 0.5, cy: row + 0.5, r: 0.42 }));
