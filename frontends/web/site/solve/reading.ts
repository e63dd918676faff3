// What a grid that arrives whole does to Solve's state.
import type { Text } from "../../package/types.js";
import type { EngineClient } from "../engine/client.js";
import type { Reading } from "../engine/jobs.js";
import { languages, named } from "../languages.js";
import { fitsIn, isDrawable, type Kind, rulesOf, type Size, tabOf } from "../model.js";
import { keyOf } from "../shape.js";
import { keepFile, warningsFor } from "../store/files.js";
import type { Saying } from "../ui/wording.js";
import { t } from "../words.js";
import { wordsFor } from "./belongings.js";
import { type PictureFile, readPicture, undecodable } from "./picture.js";
import { rulesIn, type Sheet, sheetOf, type State } from "./state.js";

const MOST_STRANDS_TILES = 64;
const LARGEST_BOARD = { rows: 6, cols: 6 };

export interface Source {
  name: string;
  content: string | Uint8Array;
  picture?: PictureFile & { file: File };
}

export interface Arrival {
  changes: Partial<State>;
  notes: Saying[];
  /** The other kind of puzzle, if the grid may well be one. */
  orElse?: Kind;
}

export const readAs = (kind: Kind, grid: Text, state: State, engine: EngineClient) => {
  const { game, neighbours } = rulesIn({ ...state, kind });
  return engine.run("read", { grid, game, neighbours, lang: named(state.lang) });
};

const bytesOf = (content: Source["content"]) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

async function arrivalOf(
  kind: Kind,
  reading: Reading,
  { name, content }: Source,
  state: State,
  typed: string,
): Promise<Arrival> {
  const { tiles, rows, cols, words } = reading;
  const notes: Saying[] = [...reading.notes];
  const sheet: Sheet = tiles ? sheetOf(tiles, words) : { ...state[kind], words: "", picture: undefined };
  sheet.came = "whole";
  if (kind === "search" && reading.kind === "snake") sheet.bends = true;
  if (words.length === 0) sheet.words = typed;
  else if (typed.trim() && typed !== sheet.words) notes.push(t("Its words replace yours, which Undo brings back"));
  if (!tiles) {
    const file = await keepFile("grid", name, bytesOf(content));
    sheet.large = { rows, cols, file };
    notes.push(...warningsFor(file));
  }
  const { lang, foldAccents } = reading;
  const { neighbours = state.neighbours, wrap = state.wrap } = kind === "boggle" ? reading.topology : state;
  const saved = { ...(keyOf(languages)(lang) && { lang }), ...(foldAccents && { foldAccents }) };
  const hasTakenWords = kind === "search" && state.kind === "boggle" && typed === state.boggle.words;
  return {
    changes: {
      ...(hasTakenWords && { boggle: { ...state.boggle, words: "" } }),
      kind,
      [kind]: sheet,
      neighbours,
      wrap,
      found: "",
      ...saved,
    },
    notes,
  };
}

/** Offers the other kind, if the engine says that such a grid may well be one. */
function withOffer(arrival: Arrival, kind: Kind, { kinds = [] }: Pick<Reading, "kinds">, note: string): Arrival {
  const orElse = kinds.map(tabOf).findLast((other) => other !== kind);
  const { boggle } = arrival.changes;
  if (boggle && kind === "boggle" && orElse === "search") boggle.came = "either";
  return orElse ? { ...arrival, notes: [note, ...arrival.notes], orElse } : arrival;
}

const fitsStrands = ({ rows, cols }: Size) => rows * cols <= MOST_STRANDS_TILES;

/** A large grid may have chosen the kind on screen, and the small board after it is not bound by that. */
function usualKind(state: State, reading: Size & { words: string[] }): Kind {
  const sheet = state[state.kind];
  const followsALargeOne = sheet.came && !fitsIn(sheet.large ?? sheet, LARGEST_BOARD);
  return followsALargeOne && fitsIn(reading, LARGEST_BOARD) && reading.words.length === 0 ? "boggle" : state.kind;
}

async function readSeen(
  source: Source & Required<Pick<Source, "picture">>,
  state: State,
  engine: EngineClient,
  given?: Kind,
): Promise<Arrival> {
  const { name, content, picture } = source;
  const read = async (words: string) => {
    const readWith = { words, lang: state.lang };
    const game = state.kind === "boggle" && rulesOf[state.game].hasBonuses ? state.game : undefined;
    const seen = await readPicture(picture, readWith, engine, game);
    if (!seen) throw undecodable(picture.file);
    return { ...seen, readWith };
  };
  // A printed list wins over words that were typed for another grid.
  let seen = await read("");
  const printed = seen.words;
  const usual = usualKind(state, seen);
  const isStrandsOnScreen = usual === "strands" && fitsStrands(seen);
  const kind = given ?? (isStrandsOnScreen ? "strands" : tabOf(seen.kind ?? usual));
  const typed = await wordsFor(kind, JSON.stringify(seen.grid), state, engine);
  if (kind === "search" && printed.length === 0 && typed && seen.doubtful.length > 0) seen = await read(typed);

  const { grid, centres, doubtful, readWith } = seen;
  const tiles = isDrawable(grid) ? grid : undefined;
  const arrival = await arrivalOf(
    kind,
    { ...seen, tiles, words: kind === "search" ? printed : [], topology: {} },
    { name, content: JSON.stringify(grid) },
    state,
    typed,
  );
  if (tiles) {
    const file = await keepFile("picture", name, bytesOf(content));
    const { width, height } = picture;
    const kept = {
      file,
      width,
      height,
      centres,
      doubtful,
      readWith: { ...readWith, words: arrival.changes[kind]?.words ?? "" },
    };
    Object.assign(arrival.changes[kind] ?? {}, { picture: kept });
  }
  if (given || isStrandsOnScreen) return arrival;
  return withOffer(
    arrival,
    kind,
    seen,
    kind === "strands" ? t("This is solved as Strands") : t("This is solved as a word search"),
  );
}

/** Unless `kind` is given, a grid is of the kind that the engine is sure of, or else of the kind on screen. */
export async function readGrid(source: Source, state: State, engine: EngineClient, kind?: Kind): Promise<Arrival> {
  if (source.picture) return readSeen({ ...source, picture: source.picture }, state, engine, kind);
  const { name, content } = source;
  const input = typeof content === "string" ? content : { name, bytes: content };
  const read = (as: Kind) => readAs(as, input, state, engine);
  const take = async (as: Kind, reading: Reading) =>
    arrivalOf(as, reading, source, state, await wordsFor(as, input, state, engine));
  if (kind) return take(kind, await read(kind));

  const board = await read(state.kind);
  if (board.kind === "snake" || board.kind === "strands") return take(tabOf(board.kind), board);
  if (usualKind(state, board) !== state.kind)
    return {
      ...(await take("boggle", await read("boggle"))),
      notes: [t("This is solved as Boggle, where words can bend")],
      orElse: state.kind,
    };
  if (state.kind === "strands" && fitsStrands(board)) return take("strands", board);
  if (state.kind !== "boggle") return take("search", board);
  const isForTypedWords =
    state.boggle.words.trim() !== "" && board.words.length === 0 && board.kinds?.includes("search");
  if (board.kind !== "search" && !isForTypedWords) {
    return withOffer(await take("boggle", board), "boggle", board, t("This is solved as Boggle, where words can bend"));
  }
  const arrival = await take("search", await read("search"));
  return withOffer(arrival, "search", board, t("This has a word list, so it is solved as a word search"));
}
