// A puzzle as a table, to paste into a document or a spreadsheet.
import type { Tiles } from "../model.js";
import { isHole } from "../tiles.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";

const STYLE =
  "width: 24pt; height: 24pt; padding: 0; text-align: center; vertical-align: middle; font: 14pt Arial, sans-serif";

export function copyAsTable(grid: Tiles): void {
  const rows = grid.map((row) => row.map((tile) => (isHole(tile) ? "" : tile)));
  const cellOf = (tile: string) => h("td", {}, tile);
  const table = h("table", { dir: "ltr" }, ...rows.map((row) => h("tr", {}, ...row.map(cellOf))));
  for (const cell of table.querySelectorAll("td")) cell.style.cssText = STYLE;
  const html = new XMLSerializer().serializeToString(table);
  const text = rows.map((row) => row.join("\t")).join("\n");
  // Unlike navigator.clipboard, this needs no HTTPS, and Firefox 125 has it for HTML.
  const give = (event: ClipboardEvent) => {
    event.preventDefault();
    event.clipboardData?.setData("text/html", html);
    event.clipboardData?.setData("text/plain", text);
  };
  const source = h("textarea", { class: "unseen", readonly: true }, text); // Safari copies only from a selection
  const focused = document.activeElement as HTMLElement;
  document.body.append(source);
  source.select();
  source.addEventListener("copy", give);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- see above
  const isCopied = document.execCommand("copy");
  source.remove();
  focused.focus();
  if (!isCopied) throw new Error(t("This browser would not copy it"));
}
