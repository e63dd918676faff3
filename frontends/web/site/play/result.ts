// How a round ended, to look at and to pass on. It names no word, so it spoils nothing.
import { countOf, games, inOneLine, nameOfLanguage, nameOfMinutes } from "../labels.js";
import { named } from "../languages.js";
import { linkTo } from "../link.js";
import { topologyOf } from "../topology.js";
import { more } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { pageLanguage, t } from "../words.js";
import { dayOf, nameOfDay, pastDays } from "./days.js";
import { type Round, scoreOf } from "./round.js";

const inWords = ({ points, words }: ReturnType<typeof scoreOf>) =>
  `${countOf.points(points)} · ${countOf.words(words)}`;

export function linkFor(round: Round, minutes: number): string {
  const { grid, game, lang, values } = round;
  return linkTo("play", {
    kind: "boggle",
    grid,
    game,
    values,
    ...topologyOf(round),
    lang: named(lang),
    minutes,
    day: dayOf(round),
  });
}

/** "The board of 25 December · 3 minutes". */
export function nameOfRound(round: Round, minutes: number): string {
  const day = dayOf(round);
  return inOneLine(
    day ? t("The board of {}", nameOfDay(day)) : games[round.game],
    nameOfMinutes(minutes),
    round.lang !== pageLanguage && nameOfLanguage(round.lang),
    round.attempt > 0 && t("played again"),
  );
}

export const resultOf = (round: Round, minutes: number) =>
  [`lexigrid · ${nameOfRound(round, minutes)}`, inWords(scoreOf(round.guesses)), linkFor(round, minutes)].join("\n");

export function listOfPastDays(): HTMLElement | undefined {
  const results = pastDays();
  const itemOf = ({ day, lang, ...score }: (typeof results)[number]) =>
    h(
      "li",
      {},
      h("b", {}, nameOfDay(day)),
      lang !== pageLanguage && ` (${nameOfLanguage(lang)})`,
      `: ${inWords(score)}`,
    );
  return results.length > 0 ? more(t("Past days"), h("ul", { class: "past-days" }, ...results.map(itemOf))) : undefined;
}
