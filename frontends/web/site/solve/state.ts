// What has been typed and chosen in Solve.
import type { BoggleOptions, Game } from "../../package/types.js";
import { encodings, games, kinds, neighbourings } from "../labels.js";
import { languages } from "../languages.js";
import { fitsIn, isDrawable, LONGEST_SIDE, rulesOf, sameSize, type Size, sizeOf, type Tiles } from "../model.js";
import {
  arrayOf,
  type Checked,
  isCount,
  isFlag,
  isText,
  keyOf,
  nullable,
  objectOf,
  optional,
  parserOf,
} from "../shape.js";
import { isTicket, type Ticket } from "../store/files.js";
import { formerValues } from "../store/former-values.js";
import { topologyOf } from "../topology.js";
import { t } from "../words.js";
import { isPicture, type Picture } from "./picture.js";

const usersDictionaries = { english: t("Built-in"), common: t("Everyday"), own: t("Your file") };
export const dictionaries = { ...usersDictionaries, sent: t("The sender’s") };
export const orders = { length: t("Length"), score: t("Score"), hints: t("Hints") };

/** `tiles` can be larger than `rows` by `cols`, so that shrinking a grid loses nothing. An empty tile is "". */
export interface Sheet extends Size {
  tiles: Tiles;
  /** To look for; or in Strands, those that the player has. */
  words: string;
  /** They are snakes. */
  bends?: boolean;
  /** In Strands: how many there are, and the words that the game has refused. */
  answers?: string;
  refused?: string;
  /** A grid too large to draw, which is solved in place of the tiles. */
  large?: Size & { file: Ticket };
  /** What the tiles were read from. */
  picture?: Picture;
  /** It came whole, with its own size. A board that came as `either` kind may yet prove to be a word search. */
  came?: "whole" | "either";
}

export const isSide = (value: unknown): value is number => isCount(value) && value >= 1 && value <= LONGEST_SIDE;
const isSheet = objectOf<Sheet>({
  tiles: isDrawable,
  rows: isSide,
  cols: isSide,
  words: isText,
  bends: optional(isFlag),
  answers: optional(isText),
  refused: optional(isText),
  large: optional(objectOf({ rows: isCount, cols: isCount, file: isTicket })),
  picture: optional(isPicture),
  came: optional(keyOf({ whole: true, either: true })),
});

/** A link's excerpt of a dictionary. Release 1.1 saved only the `name` and the `words`. */
const isSent = objectOf({
  name: isText,
  words: arrayOf(isText),
  /** The one puzzle that the words are enough for, as excerpt.ts names it. */
  puzzle: optional(isText),
  /** The receiver's choice, for every other puzzle. */
  otherwise: optional(keyOf(usersDictionaries)),
});

export const isState = objectOf({
  kind: keyOf(kinds),
  game: keyOf(games),
  /** A game of the user's own, in place of that. */
  record: isText,
  values: isText,
  neighbours: keyOf(neighbourings),
  wrap: isFlag,
  /** The words that hints leave out. */
  found: isText,
  /** As it was chosen. `dictionaryOf` gives the one in force. */
  dictionary: keyOf(dictionaries),
  own: nullable(isTicket),
  /** That file's. */
  encoding: keyOf(encodings),
  sent: nullable(isSent),
  lang: keyOf(languages),
  foldAccents: isFlag,
  order: keyOf(orders),
  /** In the box for a grid as text. */
  text: isText,
  boggle: isSheet,
  search: isSheet,
  strands: isSheet,
});
export type State = Checked<typeof isState>;

const added = {
  lang: "en",
  own: null,
  sent: null,
  text: "",
  encoding: "",
  record: "",
  values: "",
  neighbours: "eight",
  wrap: false,
  found: "",
} as const;

/** Release 1.0 kept the two sheets together. */
export function parseState(saved: unknown): State | undefined {
  const { sheets, ...rest } = saved as { sheets?: object; game?: unknown };
  return parserOf(isState, { ...added, strands: firstState().strands, values: formerValues(rest) ?? "" })({
    ...rest,
    ...sheets,
  });
}

/** So that "Washington, D.C." and "over the moon again" each stay one entry of the list. */
export const quoted = (word: string) =>
  /[,;":/()|+=]| - |( .*){3}/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;

export const sheetOf = (tiles: Tiles, words: string[] = []): Sheet => ({
  tiles,
  ...sizeOf(tiles),
  words: words.map(quoted).join(", "),
});

export const tilesOf = ({ tiles, rows, cols }: Size & { tiles: Tiles }): Tiles =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => tiles[row]?.[col] ?? ""));

/** For the engine, to which an empty tile is a hole. */
export const withHoles = (tiles: Tiles): Tiles => tiles.map((row) => row.map((tile) => tile || "."));

/** The rules, as the engine's options. What is as usual is left out. */
export function rulesIn(state: State): Pick<BoggleOptions, "game" | "values" | "neighbours" | "wrap"> {
  if (state.kind !== "boggle") return {};
  const game = (state.record.trim() || state.game) as BoggleOptions["game"]; // the engine says if it is no record
  return { game, values: state.values.trim() || undefined, ...topologyOf(state) };
}

/** A board follows the game's size, unless it has a size of its own that would be cut. */
export function sizeAfter(board: Size, from: Game, to: Game): Size {
  const follows = sameSize(board, rulesOf[from]) || fitsIn(board, rulesOf[to]);
  const { rows, cols } = follows && !sameSize(rulesOf[from], rulesOf[to]) ? rulesOf[to] : board;
  return { rows, cols };
}

/** Where letters have values, the best word is seldom the longest. */
export const orderFor = (game: Game, { order }: Pick<State, "order">): State["order"] =>
  order === "hints" ? order : rulesOf[game].hasBonuses ? "score" : "length";

const example = (rows: string, words?: string[]) =>
  sheetOf(
    rows.split("/").map((row) => Array.from(row)),
    words,
  );

export const firstState = (): State => ({
  ...added,
  kind: "boggle",
  game: "classic",
  dictionary: "english",
  foldAccents: false,
  order: "length",
  boggle: example("SYLE/UPAR/DRST/WOHP"),
  search: example("MERCURYS/AHTRAEOA/ROVLNDPT/SICENTLU/WDUBNAHR/TEMOCUIN/URANUSSE/RETIPUJG", [
    "Mercury",
    "Venus",
    "Earth",
    "Mars",
    "Jupiter",
    "Saturn",
    "Uranus",
    "Pluto",
  ]),
  strands: example("BAUFFI/KMENSN/ECRFOC/DIOFAW/GSLEEL/OSABAG/OTNETE/SDLZPR"),
});
