import type { Shared } from "../link.js";

/** One of Play's games. The view lays its parts out. */
export interface Table {
  /** What stays together on screen: the board, the panel beside it, and the tools. */
  desk: HTMLElement[];
  settings: HTMLElement;
  /** As a view's. */
  show(shared?: Shared): Promise<void>;
}
