// What Solve's state comes to for the engine.
import type { Question } from "../engine/jobs.js";
import { named } from "../languages.js";
import { asPasted } from "../model.js";
import { isHole } from "../tiles.js";
import { fetchNamed } from "../store/files.js";
import { t } from "../words.js";
import { dictionaryOf } from "./excerpt.js";
import { rulesIn, type State, tilesOf, withHoles } from "./state.js";

export async function questionOf(state: State) {
  const { kind, own, sent, foldAccents, lang } = state;
  const dictionary = dictionaryOf(state);
  const sheet = state[kind];
  const typed = asPasted(sheet.words);
  const { bends, answers = "", refused = "" } = sheet;
  const forKind: Question["options"] =
    kind === "strands"
      ? { require: typed, block: asPasted(refused), answers: answers ? Number(answers) : undefined }
      : { words: typed, kind: bends ? "snake" : undefined };
  const options: Question["options"] = { foldAccents, lang: named(lang), ...rulesIn(state), ...forKind };
  const grid = sheet.large ? await fetchNamed(sheet.large.file) : JSON.stringify(withHoles(tilesOf(sheet)));
  if (options.words) return { kind, grid, options };
  if (dictionary === "own" && own) Object.assign(options, { dict: await fetchNamed(own), encoding: state.encoding });
  if (dictionary === "sent") options.dict = sent?.words;
  return { kind, grid, options: { ...options, common: dictionary === "common" } };
}

/** What must be given before there is anything to solve. */
export function whatIsLacking(state: State): string | undefined {
  const { kind, own, sent } = state;
  const dictionary = dictionaryOf(state);
  const sheet = state[kind];
  if (!sheet.large && tilesOf(sheet).flat().every(isHole)) return t("Words appear here as you type.");
  if (kind === "strands" && !sheet.large && tilesOf(sheet).flat().includes("")) return t("Fill in every tile.");
  if (sheet.words.trim() && kind !== "strands") return undefined;
  if (sheet.bends) return t("Type the words to look for.");
  if (dictionary === "own" && !own) return t("Choose a dictionary: a file of words.");
  if (dictionary !== "sent" || sent?.words.length) return undefined;
  return t(
    "The sender used a dictionary of their own, {}, and the link has none of its words. Ask for the file, or choose another dictionary below.",
    sent?.name ?? "",
  );
}

/** What the user should know about an answer, which the engine cannot tell. */
export function remarksOn(state: State): string[] {
  const { kind, sent } = state;
  const sheet = state[kind];
  const empty = sheet.large
    ? 0
    : tilesOf(sheet)
        .flat()
        .filter((tile) => tile === "").length;
  const remarks = empty > 0 ? [t("{} tile is empty|{} tiles are empty", empty)] : [];
  if (dictionaryOf(state) === "sent" && sent && !sheet.words.trim()) {
    remarks.push(t("From the sender’s {}: the link has only the words that were in their grid", sent.name));
  }
  return remarks;
}
