// Line drawings, on a square of 24 units.
import { svg } from "./dom.js";

const drawings = {
  back: "m14.5 6-6 6 6 6",
  camera: "M3 19V7h4.5L9 4.5h6L16.5 7H21v12zM8.5 12.7a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "m6 6 12 12M18 6 6 18",
  day: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4M12 15.5h.01",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  hint: "M9.5 21h5M9 17.5h6c0-3 3-4 3-8a6 6 0 1 0-12 0c0 4 3 5 3 8z",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  open: "M3 19V5h6l2 3h10v11z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  play: "M7 4v16l13-8z",
  again: "M20 4v5h-5M19.5 9a8 8 0 1 0 .2 5",
  save: "M12 3v12M7 10.5l5 5 5-5M4 20h16",
  share: "M12 15V3M7.5 7.5 12 3l4.5 4.5M7 11H5v10h14V11h-2",
  unfold: "m6 15 6-6 6 6",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21M8 10.5h5M10.5 8v5",
};

export type IconName = keyof typeof drawings;

export const icon = (name: IconName) =>
  svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: drawings[name] }),
  );
