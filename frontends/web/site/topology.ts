// Which tiles touch, by the steps that the engine declares: for drawing a board, and for following a finger on it.
import { tilings } from "../package/table.js";
import type { Cell } from "../package/types.js";
import type { Size } from "./model.js";

export type Neighbours = keyof typeof tilings;

export interface Topology {
  neighbours?: Neighbours;
  wrap?: boolean;
}

/** Without what is usual, so that a plain board's options, links and saved games say nothing of it. */
export const topologyOf = ({ neighbours, wrap }: Topology): Topology => ({
  neighbours: neighbours === "eight" ? undefined : neighbours,
  wrap: wrap === true ? true : undefined,
});

export const tilingOf = ({ neighbours = "eight" }: Topology) => tilings[neighbours];

/** Where `to` would be drawn beside `from`, which is off the board if an edge lies between; nothing if they do not touch. */
export function beside([row, col]: Cell, to: Cell, { rows, cols }: Size, topology: Topology): Cell | undefined {
  const near = tilingOf(topology).steps[row % 2 === 0 ? 0 : 1].map(([down, right]): Cell => [row + down, col + right]);
  const isAcross = ([r, c]: Cell) => (r + rows) % rows === to[0] && (c + cols) % cols === to[1];
  return near.find(([r, c]) => r === to[0] && c === to[1]) ?? (topology.wrap ? near.find(isAcross) : undefined);
}
