// Puts the engine's messages into the page's words.

import type { Table } from "../../package/table.js";
import type { Message } from "../../package/types.js";
import { Failure } from "../engine/failure.js";
import { t } from "../words.js";

export type Saying = Message | Error | string;

/** A way out that a message offers, as a button. */
export interface Offer {
  label: string;
  take: () => void;
}

/** A view's own controls, by the engine's options. `value` is what a message suggests, or "". */
export interface Advisor {
  mention(option: string, value: string): string | undefined;
  offer(option: string, value: string): Offer | undefined;
}

type OptionName = { [Command in keyof Table]: keyof Table[Command] }[keyof Table];

const MOST_OFFERS = 3;

/** For a view with no advisor, or an option that it does not know. */
const labels: Partial<Record<string, string>> = {
  foldAccents: t("Ignore accents"),
  dict: t("Dictionary"),
  lang: t("Language"),
  game: t("Game"),
  values: t("Letter values"),
  wrap: t("Edges join"),
  neighbours: t("Neighbours"),
  encoding: t("Encoding"),
  require: t("Words you have"),
  answers: t("Answers"),
} satisfies Partial<Record<OptionName, string>>;

/** What to do in place of an option that has no control of its own. */
const standIns: Partial<Record<string, string>> = {
  plainQ: "the game Word Hunt, where Q is only Q,",
  common: `“${t("Dictionary")}” “${t("Everyday")}”`,
  filler: "the filler",
} satisfies Partial<Record<OptionName, string>>;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "maxWork" is --max-work. */
const inTheProgram = (option: string) =>
  `the lexigrid program’s --${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function inWords({ kind, source, line, option, parts }: Message, advisor?: Advisor): string {
  const mention = (name: string, value: string) =>
    advisor?.mention(name, value) ??
    standIns[name] ??
    `${labels[name] ? `“${labels[name]}”` : inTheProgram(name)} ${value}`.trim();
  const text = parts.map((part) => (part.option ? mention(part.option, part.text) : part.text)).join("");
  const isAboutAField = kind === "bad-option" && option && !parts.some((part) => part.option === option);
  const said =
    (isAboutAField ? `${mention(option, "")}: ` : "") +
    (source ? `${source}: ` : "") +
    (line ? `line ${line}: ` : "") +
    text;
  const sentence = source ? said : capitalized(said); // a name stays as its user wrote it
  // It is English, though it may open with a word that reads from the right.
  return /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(sentence) ? `\u200E${sentence}` : sentence;
}

export function asSentences(saying: Saying, advisor?: Advisor): string[] {
  return (saying instanceof Failure ? saying.messages : [saying]).map((one) => {
    const plain = one instanceof Error ? one.message : one;
    const text = typeof plain === "string" ? plain : inWords(plain, advisor);
    return text.endsWith(".") ? text : `${text}.`;
  });
}

/** Buttons that do what the engine's messages advise. */
export function offersFor(sayings: Saying[], advisor?: Advisor): Offer[] {
  const messages = sayings.flatMap((saying) =>
    saying instanceof Failure ? saying.messages : typeof saying === "string" || saying instanceof Error ? [] : [saying],
  );
  const mentions = messages.flatMap(({ kind, option, parts }) => [
    ...parts,
    ...(kind === "bad-option" ? [{ option, text: "" }] : []),
  ]);
  const offers = mentions.flatMap(({ option, text }) => (option ? (advisor?.offer(option, text) ?? []) : []));
  return offers
    .filter(({ label }, index) => offers.findIndex((other) => other.label === label) === index)
    .slice(0, MOST_OFFERS);
}
