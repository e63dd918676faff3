import { kinds } from "../model.js";
import { restore, save } from "../saved.js";
import { keyOf } from "../shape.js";
import { Form } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import type { View } from "../view.js";
import { BoggleRound } from "./boggle.js";
import { SearchGame } from "./search.js";

export function playView(): View {
  const state = { kind: restore("play", keyOf(kinds)) ?? "boggle" };
  const games = { boggle: new BoggleRound(), search: new SearchGame() };
  const table = h("div", { class: "contents" });
  const form = new Form(state, () => {
    show();
  });
  const title = h("div", { class: "title" }, h("h1", {}, "Play"), form.segments("Puzzle", "kind", kinds));

  const show: View["show"] = (shared) => {
    state.kind = shared?.kind ?? state.kind;
    save("play", state.kind);
    form.refresh();
    fill(table, games[state.kind].element);
    games[state.kind].show(shared);
  };
  return { element: h("div", { class: "view play" }, title, table), show };
}
