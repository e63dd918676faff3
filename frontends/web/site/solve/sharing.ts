// Solve's state as a link, and back.
import type { EngineClient } from "../engine/client.js";
import { named } from "../languages.js";
import { type Excerpt, linkTo, type Shared } from "../link.js";
import { asPasted, tabOf } from "../model.js";
import { t } from "../words.js";
import { dictionaryOf, tie } from "./excerpt.js";
import { questionOf, whatIsLacking } from "./question.js";
import { orderFor, rulesIn, sheetOf, type State, tilesOf, withHoles } from "./state.js";

/** More would make a link too long to send. */
const MOST_WORDS = 2000;

/** A whole dictionary is too large for a link, but the few of its words that are in the grid give the same answer. */
async function excerptOf(state: State, engine: EngineClient): Promise<Excerpt | undefined> {
  const dictionary = dictionaryOf(state);
  if (dictionary === "sent" && state.sent) return { name: state.sent.name, words: state.sent.words };
  if (dictionary !== "own" || !state.own) return undefined;
  const unlisted = { ...state, [state.kind]: { ...state[state.kind], words: "" } };
  if (whatIsLacking(unlisted)) return { name: state.own.name, words: [] };
  const { finds, leftOut } = await engine.run("solve", { ...(await questionOf(unlisted)), limit: MOST_WORDS });
  return { name: state.own.name, words: leftOut > 0 ? [] : [...new Set(finds.map(({ word }) => word))] };
}

export async function linkFor(state: State, engine: EngineClient): Promise<{ link: string; remark?: string }> {
  const { kind, game, foldAccents, lang } = state;
  const sheet = state[kind];
  if (sheet.large) throw new Error(t("This grid is too large for a link. Send its file instead."));
  const grid = withHoles(tilesOf(sheet));
  const { words } = await engine.run("read", { grid: JSON.stringify(grid), words: asPasted(sheet.words) });
  const dictionary = await excerptOf(state, engine);
  const common = dictionaryOf(state) === "common";
  const { values, neighbours, wrap } = rulesIn(state);
  const rules = { game, record: state.record.trim() || undefined, values, neighbours, wrap };
  const link = linkTo("solve", {
    kind: sheet.bends ? "snake" : kind,
    grid,
    ...rules,
    words,
    common,
    foldAccents,
    lang: named(lang),
    dictionary,
  });
  if (!dictionary) return { link };
  const { name, words: carried } = dictionary;
  const remark =
    carried.length > 0
      ? t("Of {}, it carries only those words that are in this grid.", name)
      : t("Of {}, it carries no words, so send that too.", name);
  return { link, remark };
}

export function changesFrom(shared: Shared, state: State): Partial<State> {
  const kind = tabOf(shared.kind);
  const { game = "classic", common, foldAccents = false, lang = "en", dictionary: excerpt } = shared;
  const { record = "", values = "", neighbours = "eight", wrap = false } = shared;
  const puzzle = {
    kind,
    game,
    record,
    values,
    neighbours,
    wrap,
    found: "",
    order: game === state.game ? state.order : orderFor(game, state),
    foldAccents,
    lang,
    [kind]: { ...sheetOf(shared.grid, shared.words), bends: shared.kind === "snake" || undefined, came: "whole" },
  };
  if (excerpt) return { ...puzzle, dictionary: "sent", sent: tie(excerpt, state, puzzle) };
  return { ...puzzle, dictionary: common ? "common" : "english", sent: null };
}
