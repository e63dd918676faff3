// Words to choose from, in groups. The list is one stop for the Tab key, and the arrow keys move through it.
import type { Find } from "../engine/jobs.js";
import { h } from "./dom.js";

const moves: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 20,
  PageUp: -20,
  End: Infinity,
  Home: -Infinity,
};

export function chipList(label: string, groups: Map<string, Find[]>, choose: (find: Find) => void): HTMLElement {
  const chips: HTMLElement[] = [];
  let current = 0;

  function chipOf(find: Find): HTMLElement {
    const points = find.points !== undefined && h("small", { "aria-hidden": "true" }, String(find.points));
    const chip = h(
      "span",
      { class: "chip", role: "option", "aria-selected": "false" },
      h("bdi", {}, find.word),
      points,
    );
    const index = chips.push(chip) - 1;
    chip.tabIndex = index === 0 ? 0 : -1;
    chip.addEventListener("focus", () => {
      Object.assign(chips[current] ?? {}, { tabIndex: -1, ariaSelected: "false" });
      Object.assign(chip, { tabIndex: 0, ariaSelected: "true" });
      current = index;
      choose(find);
    });
    return chip;
  }

  const list = h("div", { class: "chip-list", role: "listbox", "aria-label": label });
  for (const [name, finds] of groups) {
    const heading = h("p", { class: "caption", "aria-hidden": "true" }, name);
    list.append(h("div", { class: "chips", role: "group", "aria-label": name }, heading, ...finds.map(chipOf)));
  }
  list.addEventListener("keydown", (event) => {
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    chips[Math.max(0, Math.min(chips.length - 1, current + move))]?.focus();
  });
  return list;
}
