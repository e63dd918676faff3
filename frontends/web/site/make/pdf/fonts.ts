// The typeface of a PDF, which comes in a file for each script, and which of them each part of a line is set in.
import bidiFactory from "bidi-js";
import { create, type Font } from "fontkit";
import { fetchAndKeep } from "../../engine/downloads.js";
import { lettersOf } from "../../model.js";
import { t } from "../../words.js";

export type Fonts = Record<"plain" | "bold", Font[]>;

interface Run {
  text: string;
  font: Font;
  /** Odd where it reads from the right. */
  level: number;
}

const urls = import.meta.glob<string>(
  [
    "../../../node_modules/@fontsource/noto-sans/files/*-{latin,latin-ext,greek,cyrillic,cyrillic-ext,vietnamese}-{400,700}-normal.woff",
    "../../../node_modules/@fontsource/noto-sans-{hebrew,arabic}/files/*-{hebrew-hebrew,arabic-arabic}-{400,700}-normal.woff",
  ],
  { query: "?url", import: "default", eager: true },
);

const bidi = bidiFactory();

async function loadFont([path, url]: [string, string]): Promise<Font> {
  const response = await fetchAndKeep(new URL(path.split("/").at(-1) ?? "", location.href).href, url, () => fetch(url));
  return create(new Uint8Array(await response.arrayBuffer())) as Font;
}

export async function loadFonts(): Promise<Fonts> {
  const isLatin = ([path]: [string, string]) => Number(/-latin-\d/.test(path));
  const files = Object.entries(urls).sort((a, b) => isLatin(b) - isLatin(a));
  const inWeight = (weight: string) => Promise.all(files.filter(([path]) => path.includes(weight)).map(loadFont));
  const [plain, bold] = await Promise.all([inWeight("-400-"), inWeight("-700-")]);
  return { plain, bold };
}

/** From left to right. Within a run, the font puts the letters of a script that reads from the right in order. */
export function runsOf(line: string, fonts: Font[]): Run[] {
  const text = line.replace(/\p{Cf}/gu, "").normalize();
  const levels = /^[ -\u058F]*$/.test(text) ? undefined : bidi.getEmbeddingLevels(text).levels;
  const runs: Run[] = [];
  let at = 0;
  for (const letter of text.length === 1 ? [text] : lettersOf(text)) {
    const level = levels?.[at] ?? 0;
    const font = fonts.find((one) =>
      Array.from(letter).every((part) => one.hasGlyphForCodePoint(part.codePointAt(0) ?? 0)),
    );
    if (!font) throw new Error(t("The PDF’s typeface has no “{}”. Press Print, and choose Save as PDF there.", letter));
    const last = runs.at(-1);
    const isLoneSign = level % 2 === 1 && !/\p{L}/u.test(letter);
    if (isLoneSign) runs.push({ text: bidi.getMirroredCharacter(letter) ?? letter, font, level });
    else if (last?.font === font && last.level === level && (level % 2 === 0 || /\p{L}/u.test(last.text)))
      last.text += letter;
    else runs.push({ text: letter, font, level });
    at += letter.length;
  }
  return inVisualOrder(runs);
}

/** The Unicode rule: from the deepest level up, each stretch at that level or deeper is turned round. */
function inVisualOrder(runs: Run[]): Run[] {
  for (let level = Math.max(...runs.map((run) => run.level)); level > 0; level--) {
    for (let first = 0; first < runs.length; first++) {
      const end = [...runs, { level: 0 }].findIndex((run, index) => index >= first && run.level < level);
      runs.splice(first, end - first, ...runs.slice(first, end).reverse());
      first = end;
    }
  }
  return runs;
}
