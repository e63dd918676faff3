// The board of the day, and the player's results on those of past days.
import { languages } from "../languages.js";
import { isDay } from "../model.js";
import { arrayOf, type Checked, isCount, keyOf, objectOf } from "../shape.js";
import { read, write } from "../store/storage.js";
import { pageLanguage } from "../words.js";
import { type Round, scoreOf, usualChoices } from "./round.js";

const MOST_KEPT = 1000;

const isResult = objectOf({ day: isDay, lang: keyOf(languages), points: isCount, words: isCount });
type Result = Checked<typeof isResult>;

/** By Greenwich time, so that players who compare scores across the world have the same board. */
export const today = () => new Date().toISOString().slice(0, 10);

export const nameOfDay = (day: string) =>
  new Date(day).toLocaleDateString(pageLanguage === "en" ? "en-GB" : pageLanguage, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });

/** A round on other terms than everyone's is no board of the day, whatever its link says. */
export function dayOf(round: Round | undefined): string | undefined {
  const { game, minutes } = usualChoices();
  return round?.game === game && (round.minutes ?? minutes) === minutes ? round.day : undefined;
}

/** The latest first. */
export const pastDays = (): Result[] =>
  read("localStorage", "boggle-days", (saved) => (arrayOf(isResult)(saved) ? saved : undefined)) ?? [];

/** Only a day's first round counts. It is recorded as it goes, since its end may not be seen. */
export function record(round: Round): void {
  const [day, { lang }] = [dayOf(round), round];
  if (day === undefined || round.attempt > 0 || round.endsAt === undefined) return;
  const results = pastDays();
  const earlier = results.find((result) => result.day === day && result.lang === lang);
  const result = { day, lang, ...scoreOf(round.guesses) };
  if (earlier && earlier.words > result.words) return;
  const all = [result, ...results.filter((other) => other !== earlier)].sort((a, b) => b.day.localeCompare(a.day));
  write("localStorage", "boggle-days", all.slice(0, MOST_KEPT));
}
