// Solve's controls, as the engine's messages name them, and buttons that do what those advise.
import { games } from "../labels.js";
import { keyOf } from "../shape.js";
import type { Advisor } from "../ui/wording.js";
import { t } from "../words.js";
import type { State } from "./state.js";

const mentions: Partial<Record<string, string>> = {
  words: `“${t("Words to look for")}”`,
  block: `“${t("Words refused")}”`,
  size: `“${t("Rows")}” and “${t("Columns")}”`,
};

/** For messages that are shown without buttons. */
export const advisor: Advisor = {
  mention: (option, value) => mentions[option] && `${mentions[option]} ${value}`.trim(),
  offer: () => undefined,
};

export const advisorThatSets = (set: <Key extends keyof State>(key: Key, value: State[Key]) => void): Advisor => ({
  ...advisor,
  offer(option, value) {
    if (option === "foldAccents") return { label: t("Ignore accents"), take: () => set("foldAccents", true) };
    if (option !== "game" || !keyOf(games)(value)) return undefined;
    return { label: `${t("Game")}: ${games[value]}`, take: () => set("game", value) };
  },
});
