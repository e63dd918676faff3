// Counts of the words that are left, by first letter and length. The board shows those for each tile.
import type { Hints } from "../../package/types.js";
import { t, tAround } from "../words.js";
import { h } from "./dom.js";

export const wordsLeft = ({ count, bonusCount }: Hints) =>
  t("{} word to find|{} words to find", count) +
  (bonusCount ? t(", and {} bonus word|, and {} bonus words", bonusCount) : "");

export function tableOf({ counts }: Hints): HTMLElement | undefined {
  if (counts.length === 0) return undefined;
  const lengths = [...new Set(counts.map(({ length }) => length))].sort((a, b) => a - b);
  const rowOf = (name: string, some: Hints["counts"]) => {
    const sumAt = (wanted: number) => some.reduce((sum, { length, count }) => sum + (length === wanted ? count : 0), 0);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      ...lengths.map((length) => h("td", {}, String(sumAt(length) || "·"))),
    );
  };
  const letters = [...new Set(counts.map(({ letter }) => letter))];
  const table = h(
    "table",
    { "aria-label": t("Words by first letter and length") },
    h("tr", {}, ...[t("Length"), ...lengths].map((head) => h("th", { scope: "col" }, String(head)))),
    rowOf(t("All"), counts),
    ...letters.map((first) =>
      rowOf(
        first,
        counts.filter(({ letter }) => letter === first),
      ),
    ),
  );
  const key = h(
    "p",
    { class: "hint" },
    ...tAround("On each tile: how many words {}, and how many use it.", h("b", {}, t("start there"))),
  );
  return h(
    "div",
    { class: "hints" },
    key,
    h("div", { class: "wide", tabindex: 0, role: "group", "aria-label": t("Counts") }, table),
  );
}
