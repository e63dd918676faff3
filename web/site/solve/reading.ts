// What a grid that arrives whole does to Solve's state.
import type { EngineClient } from "../engine/client.js";
import type { Reading } from "../engine/jobs.js";
import { named } from "../languages.js";
import { fitsIn, type Kind, rulesOf } from "../model.js";
import { keepFile, warningsFor } from "../store/files.js";
import type { Saying } from "../ui/wording.js";
import { firstState, sheetOf, type State } from "./state.js";

export interface Source {
  name: string;
  content: string | Uint8Array;
}

export interface Arrival {
  changes: Partial<State>;
  notes: Saying[];
  /** The other kind of puzzle, if the grid may well be one. */
  orElse?: Kind;
}

export const readAs = (kind: Kind, grid: Source["content"], { game, lang }: State, engine: EngineClient) =>
  engine.run("read", { grid, game: kind === "boggle" ? game : undefined, lang: named(lang) });

async function arrivalOf(kind: Kind, reading: Reading, { name, content }: Source, state: State): Promise<Arrival> {
  const { tiles, rows, cols, words } = reading;
  const typed = state[kind].words === firstState()[kind].words ? "" : state[kind].words; // the example's words go with it
  const notes: Saying[] = [...reading.notes];
  const sheet = tiles ? sheetOf(tiles, words) : { ...state[kind], words: "" };
  if (words.length === 0) sheet.words = typed;
  else if (typed.trim() && typed !== sheet.words) notes.push("Its words replace yours, which Undo brings back");
  if (!tiles) {
    const file = await keepFile(
      "grid",
      name,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
    sheet.large = { rows, cols, file };
    notes.push(...warningsFor(file));
  }
  return { changes: { kind, [kind]: sheet }, notes };
}

/** Unless `kind` is given, a grid that brings its word list, and is larger than the game's board, is a word search. */
export async function readGrid(source: Source, state: State, engine: EngineClient, kind?: Kind): Promise<Arrival> {
  const read = (as: Kind) => readAs(as, source.content, state, engine);
  const take = (as: Kind, reading: Reading) => arrivalOf(as, reading, source, state);
  if (kind ?? state.kind === "search") return take(kind ?? "search", await read(kind ?? "search"));

  const board = await read("boggle");
  const hasList = board.words.length > 0;
  if (hasList && !fitsIn(board, rulesOf[state.game])) {
    const arrival = await take("search", await read("search"));
    return {
      ...arrival,
      notes: ["This has a word list, so it is solved as a word search", ...arrival.notes],
      orElse: "boggle",
    };
  }
  const arrival = await take("boggle", board);
  if (!hasList && Object.values(rulesOf).some((size) => fitsIn(board, size))) return arrival;
  return { ...arrival, notes: ["This is solved as Boggle, where words can bend", ...arrival.notes], orElse: "search" };
}
