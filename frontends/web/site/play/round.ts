// A Boggle round, as it is saved.
import { countOf, games, neighbourings } from "../labels.js";
import { languages, playable } from "../languages.js";
import { isDay, isDrawable, isDuration, rulesOf } from "../model.js";
import { arrayOf, type Checked, isCount, isFlag, isText, keyOf, objectOf, optional, parserOf } from "../shape.js";
import { formerValues } from "../store/former-values.js";
import type { GameRules } from "../store/shelf.js";
import { topologyOf } from "../topology.js";
import { pageLanguage, t } from "../words.js";

export const reasons = {
  "too-short": t("too short"),
  "not-in-dictionary": t("not in the dictionary"),
  "not-on-board": t("not on the board"),
  blocked: t("not allowed, as it may offend"),
  undecided: t("undecided"),
};

const isGuess = objectOf({ word: isText, points: isCount, reason: optional(keyOf(reasons)), bonus: optional(isFlag) });
export type Guess = Checked<typeof isGuess>;

const isRound = objectOf({
  grid: isDrawable,
  game: keyOf(games),
  lang: keyOf(languages),
  values: optional(isText),
  neighbours: optional(keyOf(neighbourings)),
  wrap: optional(isFlag),
  /** Without it, the player's own choice holds. */
  minutes: optional(isDuration),
  day: optional(isDay),
  attempt: isCount,
  /** Milliseconds since 1970, once the round has begun. A time and not a count, so a reload gains nothing. */
  endsAt: optional(isCount),
  /** The newest first. */
  guesses: arrayOf(isGuess),
});
export type Round = Checked<typeof isRound>;

export const newRound = (board: Pick<Round, "grid" | "game" | "lang"> & Partial<Round>): Round => ({
  values: undefined,
  neighbours: undefined,
  wrap: undefined,
  minutes: undefined,
  day: undefined,
  attempt: 0,
  ...board,
  endsAt: undefined,
  guesses: [],
});

export const roundRules: GameRules<Round> = {
  parse: (saved) => parserOf(isRound, { lang: "en", attempt: 0, values: formerValues(saved as object) })(saved),
  identify: (round) => [round.grid, round.game, round.lang, round.values, topologyOf(round)],
  hasBegun: ({ endsAt }) => endsAt !== undefined,
  afresh: newRound,
  pool(ours, theirs) {
    if (theirs.endsAt === undefined) return ours;
    const isNew = ({ word }: Guess) => !ours.guesses.some((guess) => guess.word === word);
    return {
      ...ours,
      minutes: theirs.minutes,
      endsAt: Math.min(ours.endsAt ?? Infinity, theirs.endsAt),
      guesses: [...theirs.guesses.filter(isNew), ...ours.guesses],
    };
  },
};

export const shapes = { "": t("Square"), ring: t("Ring"), cross: t("Cross"), diamond: t("Diamond") };

const isChoices = objectOf({
  game: keyOf(games),
  lang: keyOf(playable),
  minutes: isDuration,
  neighbours: keyOf(neighbourings),
  wrap: isFlag,
  shape: keyOf(shapes),
  values: isText,
});
export type Choices = Checked<typeof isChoices>;
export const usualChoices = (): Choices => ({
  game: "classic",
  lang: pageLanguage in playable ? pageLanguage : "en",
  minutes: 3,
  neighbours: "eight",
  wrap: false,
  shape: "",
  values: "",
});
export const parseChoices = (saved: unknown) =>
  parserOf(isChoices, { ...usualChoices(), lang: "en", values: formerValues(saved as object) ?? "" })(saved);

export type Phase = "ready" | "playing" | "over";

export function phaseOf(round: Round | undefined): Phase {
  if (round?.endsAt === undefined) return "ready";
  return Date.now() < round.endsAt ? "playing" : "over";
}

export const scoreOf = (guesses: Guess[]) => ({
  points: guesses.reduce((sum, { points }) => sum + points, 0),
  words: guesses.filter(({ reason }) => !reason).length,
});

export function verdictOn(
  { word, points, reason, bonus }: Guess,
  { game, guesses }: Round,
): { text: string; isGood: boolean } {
  if (reason === "too-short")
    return { text: `${word}: ${t("too short, as words need {} letters", rulesOf[game].minLength)}`, isGood: false };
  if (reason) return { text: `${word}: ${reasons[reason]}`, isGood: false };
  if (guesses.some((earlier) => earlier.word === word))
    return { text: `${word}: ${t("already found")}`, isGood: false };
  return { text: `${word}: ${bonus ? `${t("a bonus word")}, ` : ""}${countOf.points(points)}`, isGood: true };
}
