// Solve's controls, as the engine's messages name them.
import type { Advisor } from "../ui/wording.js";
import { t } from "../words.js";

const mentions: Partial<Record<string, string>> = {
  words: `“${t("Words to look for")}”`,
  block: `“${t("Words refused")}”`,
  size: `“${t("Rows")}” and “${t("Columns")}”`,
};

export const advisor: Advisor = {
  mention: (option, value) => mentions[option] && `${mentions[option]} ${value}`.trim(),
  offer: () => undefined,
};
