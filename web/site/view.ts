import type { Shared } from "./link.js";

/** One screen of the page: Solve, Play or Make. */
export interface View {
  element: HTMLElement;
  /** Called each time that the view comes on screen. */
  show(shared?: Shared): void;
}
