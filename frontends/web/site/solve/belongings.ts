// Which words, and which size, go with which grid.
import type { EngineClient } from "../engine/client.js";
import type { Question } from "../engine/jobs.js";
import { named } from "../languages.js";
import { asPasted, type Kind, rulesOf } from "../model.js";
import { isHole } from "../tiles.js";
import { firstState, type Sheet, type State, tilesOf } from "./state.js";

type Grid = Question["grid"];

const isNobodys = (state: State, kind: Kind) =>
  !state[kind].large &&
  (tilesOf(state[kind]).flat().every(isHole) || String(state[kind].tiles) === String(firstState()[kind].tiles));

export async function areMostlyIn(
  words: string,
  grid: Grid,
  kind: Kind,
  state: State,
  engine: EngineClient,
  share = 0.5,
): Promise<boolean> {
  const options = { words: asPasted(words), lang: named(state.lang), foldAccents: state.foldAccents };
  const answer = await engine.run("solve", { kind, grid, options }).catch(() => undefined);
  const found = new Set(answer?.finds.map(({ word }) => word)).size;
  return answer !== undefined && found >= share * (found + answer.missing.length);
}

/** The words on screen that are meant for a new grid: they were typed ahead of any grid, or most of them are in it. */
export async function wordsFor(kind: Kind, grid: Grid, state: State, engine: EngineClient): Promise<string> {
  if (kind === "strands") return "";
  for (const sheet of new Set<Kind>([kind === "search" && state.kind === "boggle" ? "boggle" : kind, kind])) {
    const { words } = state[sheet];
    if (!words.trim() || words === firstState()[sheet].words) continue;
    if (isNobodys(state, sheet) || (await areMostlyIn(words, grid, kind, state, engine))) return words;
  }
  return "";
}

/** The board, and its words, as a word search. It stays under Boggle too, without them. */
export function asWordSearch({ boggle }: State): Partial<State> {
  const search: Sheet = { ...structuredClone(boggle), came: "whole" };
  search.tiles = search.tiles.map((row) => row.map((tile) => (tile === "Qu" ? "Q" : tile)));
  return { kind: "search", search, boggle: { ...boggle, came: "whole", words: "" } };
}

/** An empty sheet. It keeps a size that was chosen, and not one that came with a grid. */
export function cleared(state: State): Sheet {
  const { kind, game } = state;
  const { rows, cols } = !state[kind].came ? state[kind] : kind === "boggle" ? rulesOf[game] : firstState()[kind];
  return { rows, cols, tiles: [[""]], words: "" };
}
