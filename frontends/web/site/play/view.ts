import { kinds } from "../labels.js";
import { type Kind, tabOf } from "../model.js";
import { isText, keyOf, objectOf, parserOf } from "../shape.js";
import { Draft } from "../store/draft.js";
import { Form } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import type { View } from "../view.js";
import { t } from "../words.js";
import { BoggleTable } from "./boggle.js";
import { SearchTable } from "./search.js";

/** Release 1.0 saved the kind by itself. */
const parse = (saved: unknown) => parserOf(objectOf({ kind: keyOf(kinds) }))(isText(saved) ? { kind: saved } : saved);

export function playView(): View {
  const draft = new Draft<{ kind: Kind }>("play", parse, () => ({ kind: "boggle" }));
  const tables = { boggle: new BoggleTable(), search: new SearchTable("search"), strands: new SearchTable("strands") };
  const form = new Form(draft.value, () => void show());
  const title = h("div", { class: "title" }, h("h1", {}, t("Play")), form.segments(t("Puzzle"), "kind", kinds));
  const [parts, settings] = [h("div", { class: "contents" }), h("div", { class: "contents" })];

  const show: View["show"] = (shared) => {
    const table = tables[(draft.value.kind = tabOf(shared?.kind ?? draft.value.kind))];
    draft.save();
    form.refresh();
    fill(parts, ...table.desk);
    fill(settings, table.settings);
    return table.show(shared);
  };
  return { element: h("div", { class: "view play" }, h("div", { class: "desk" }, title, parts), settings), show };
}
