// Puts the engine's messages into the page's words.

import type { Table } from "../../package/table.js";
import type { Message } from "../../package/types.js";
import { Failure } from "../engine/failure.js";

export type Saying = Message | Error | string;

type OptionName = { [Command in keyof Table]: keyof Table[Command] }[keyof Table];

/** The labels that are not just the option's own name. */
const labels: Partial<Record<string, string>> = {
  partial: "Leave out words that do not fit",
  foldAccents: "Ignore accents",
  noOverlap: "No shared letters",
  message: "Hidden message",
  block: "More words to keep out",
  dict: "Dictionary",
  lang: "Language",
  values: "Letter values",
  wrap: "Edges join",
  book: "Open a spreadsheet",
  themes: "Layout",
  secret: "Secret words",
  require: "Words you have",
  column: "Words column",
  clueColumn: "Clues column",
} satisfies Partial<Record<OptionName, string>>;

/** What to do in place of an option that the page has no control for. */
const standIns: Partial<Record<string, string>> = {
  plainQ: "the game Word Hunt, where Q is only Q,",
  minLength: "the lexigrid program",
  affixes: "the lexigrid program",
  filler: "the filler",
} satisfies Partial<Record<OptionName, string>>;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "largePrint" is “Large print”. */
function labelOf(option: string): string {
  const spaced = Array.from(option, (letter) => (letter < "a" ? ` ${letter.toLowerCase()}` : letter)).join("");
  return `“${labels[option] ?? capitalized(spaced)}”`;
}

function inWords({ kind, source, line, option, parts }: Message): string {
  const mention = (name: string, value: string) => standIns[name] ?? `${labelOf(name)} ${value}`.trim();
  const text = parts.map((part) => (part.option ? mention(part.option, part.text) : part.text)).join("");
  const isAboutAField = kind === "bad-option" && option && !parts.some((part) => part.option === option);
  const said =
    (isAboutAField ? `${labelOf(option)}: ` : "") +
    (source ? `${source}: ` : "") +
    (line ? `line ${line}: ` : "") +
    text;
  return source ? said : capitalized(said); // a name stays as its user wrote it
}

export function asSentences(saying: Saying): string[] {
  return saying instanceof Failure ? saying.messages.map(asSentence) : [asSentence(saying)];
}

function asSentence(saying: Saying): string {
  const plain = saying instanceof Error ? saying.message : saying;
  const text = typeof plain === "string" ? plain : inWords(plain);
  return text.endsWith(".") ? text : `${text}.`;
}
