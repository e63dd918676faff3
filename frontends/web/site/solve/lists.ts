// Telling a list of words from a grid, as both are lines of letters.
import type { EngineClient } from "../engine/client.js";
import { Failure } from "../engine/failure.js";
import { named } from "../languages.js";
import { asPasted, lettersOf } from "../model.js";
import { areMostlyIn } from "./belongings.js";
import type { Source } from "./reading.js";
import { quoted, type State, tilesOf, withHoles } from "./state.js";

const MOST_COMPARED = 200;
const LARGEST_SHORT_LIST = 20_000;

const lengthsOf = (words: string[]) =>
  words.slice(0, MOST_COMPARED).map((word) => lettersOf(word.replaceAll(" ", "")).length);

export async function readAsList(source: Source, state: State, engine: EngineClient): Promise<string[] | undefined> {
  const { name, content, picture } = source;
  if (picture) return undefined;
  const list = typeof content === "string" ? asPasted(content) : { name, bytes: content };
  try {
    const { words } = await engine.run("readList", { words: list, lang: named(state.lang) });
    return words.length > 1 && Math.min(...lengthsOf(words)) > 1 ? words : undefined;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** A grid with a slip in it has rows that are nearly all of one length. */
export function isPlainlyAList(words: string[]): boolean {
  const lengths = lengthsOf(words);
  const most = Math.max(...lengths.map((length) => lengths.filter((other) => other === length).length));
  return Math.max(...lengths) - Math.min(...lengths) > 1 && lengths.length - most >= Math.max(2, lengths.length / 4);
}

/** Words that are mostly in the word search on screen are its list, even if they are all of one length. */
export async function listForGridOnScreen(
  source: Source,
  state: State,
  engine: EngineClient,
): Promise<string[] | undefined> {
  const { kind, search } = state;
  if (kind !== "search" || search.large || source.content.length > LARGEST_SHORT_LIST) return undefined;
  const words = await readAsList(source, state, engine);
  const lengths = lengthsOf(words ?? []);
  if (!words || Math.min(...lengths) < 3 || lengths[0] === search.cols) return undefined;
  const grid = JSON.stringify(withHoles(tilesOf(search)));
  return (await areMostlyIn(words.map(quoted).join(", "), grid, kind, state, engine, 0.75)) ? words : undefined;
}
