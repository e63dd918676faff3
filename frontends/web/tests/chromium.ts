import { execFileSync } from "node:child_process";

const pathOf = (program: string) =>
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** The same engine without the browser around it. It opens a page in half the time, but installs no site. */
export const headlessShell = pathOf("chromium-headless-shell");
export const wholeChromium = pathOf("chromium");
