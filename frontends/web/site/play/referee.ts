// What a round of Boggle asks of the engine.
import type { Cell, RollOptions } from "../../package/types.js";
import type { EngineClient } from "../engine/client.js";
import { named } from "../languages.js";
import { type Neighbours, topologyOf } from "../topology.js";
import { type Choices, type Guess, newRound, type Round } from "./round.js";

const GOOD_BOARD: RollOptions = { longest: 7, allTilesUsed: true, clean: true };
const FEWEST_WORDS: Record<Neighbours, number> = { eight: 80, hex: 50, four: 25 };

const optionsOf = (round: Round) => ({
  game: round.game,
  values: round.values,
  lang: named(round.lang),
  ...topologyOf(round),
  clean: true,
});

export class Referee {
  constructor(private readonly engine: EngineClient) {}

  /** With a `day`, it is that day's board. */
  async deal(choices: Choices, day?: string): Promise<Round> {
    const { game, lang, minutes, neighbours, shape } = choices;
    const round = newRound({
      grid: [],
      game,
      lang,
      minutes,
      day,
      values: choices.values.trim() || undefined,
      ...topologyOf(choices),
    });
    const order = {
      ...GOOD_BOARD,
      minWords: FEWEST_WORDS[neighbours],
      shape: shape || undefined,
      common: lang === "en",
      seed: day,
    };
    return { ...round, grid: await this.engine.run("roll", { ...optionsOf(round), ...order }) };
  }

  /** Once this is done, the round's words are at hand, and the first is judged at once. */
  async prepare(round: Round): Promise<void> {
    await this.#judge(round, "", [[0, 0]], true);
  }

  /** A word that was traced is judged on its `path`, and one that was typed on its best. */
  async judge(round: Round, typed: string, path: Cell[]): Promise<Guess> {
    const guess = await this.#judge(round, typed, path, true);
    const isBlocked =
      guess.reason === "not-in-dictionary" && (await this.#judge(round, typed, path, false)).reason !== guess.reason;
    return isBlocked ? { ...guess, reason: "blocked" } : guess;
  }

  async #judge(round: Round, typed: string, path: Cell[], clean: boolean): Promise<Guess> {
    const board = { ...optionsOf(round), clean, grid: JSON.stringify(round.grid) };
    if (path.length > 0) {
      const { word, points, reason, bonus } = await this.engine.run("trace", { ...board, path });
      const isAboutTheWord = !reason || reason === "too-short" || reason === "not-in-dictionary";
      return { word, points, bonus, reason: isAboutTheWord ? reason : "not-on-board" };
    }
    const { words, rejected } = await this.engine.run("check", { ...board, claims: [typed] });
    const { word = typed, points = 0, bonus } = words[0] ?? {};
    return { word, points, bonus, reason: words[0] ? undefined : (rejected[0]?.reason ?? "not-in-dictionary") };
  }

  async hints(round: Round) {
    const found = round.guesses.filter(({ reason }) => !reason).map(({ word }) => word);
    const args = { ...optionsOf(round), grid: JSON.stringify(round.grid), found: found.length > 0 ? found : undefined };
    return (await this.engine.run("hints", args)).hints;
  }

  solve(round: Round) {
    return this.engine.run("solve", { kind: "boggle", grid: JSON.stringify(round.grid), options: optionsOf(round) });
  }
}
