// A photo, a scan or a screenshot, as the engine is asked to read it and as Solve keeps it.
import type { Game } from "../../package/types.js";
import type { EngineClient } from "../engine/client.js";
import { languages, named } from "../languages.js";
import { asPasted, isCell } from "../model.js";
import { arrayOf, type Checked, isCount, isText, keyOf, objectOf } from "../shape.js";
import { isTicket } from "../store/files.js";
import { t } from "../words.js";

export type Spot = [x: number, y: number];
const isSpot = (value: unknown): value is Spot =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

/** What the engine is told besides the pixels. */
const isEvidence = objectOf({ words: isText, lang: keyOf(languages) });

export const isPicture = objectOf({
  file: isTicket,
  width: isCount,
  height: isCount,
  /** By row and column, in pixels. */
  centres: arrayOf(arrayOf(isSpot)),
  /** The tiles that may be misread, until the user has checked them. */
  doubtful: arrayOf(isCell),
  readWith: isEvidence,
});
export type Picture = Checked<typeof isPicture>;

export interface PictureFile {
  file: Blob;
  width: number;
  height: number;
}

/** An image has its size once its header is read, so a huge one can be refused undecoded. */
async function sizeOfImage(file: Blob): Promise<{ width: number; height: number } | undefined> {
  const image = new Image();
  const isLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return isLoaded ? { width: image.naturalWidth, height: image.naturalHeight } : undefined;
}

export function undecodable({ name, type }: File): Error {
  const format = (/^image\/(?:x-|vnd\.\w+\.)?(\w+)/.exec(type)?.[1] ?? "").toUpperCase();
  if (["JPEG", "PNG", ""].includes(format))
    return new Error(t("{}: this {} picture is damaged or cut short; save it again", name, format).replace("  ", " "));
  return new Error(
    t("{}: this browser cannot decode this {} picture; use a JPEG, a PNG or a screenshot", name, format),
  );
}

/** Nothing, if the file is no picture. What is in it counts for more than its name. */
export async function asPicture(file: File): Promise<(PictureFile & { file: File }) | undefined> {
  const size = await sizeOfImage(file);
  if (!size && file.type.startsWith("image/")) throw undecodable(file);
  return size && { file, ...size };
}

/** A `game` says which of the values that are printed on tiles are news. */
export const readPicture = (
  picture: PictureFile,
  { words, lang }: Picture["readWith"],
  engine: EngineClient,
  game?: Game,
) =>
  engine.run("readPicture", { ...picture, options: { words: asPasted(words), lang: named(lang), game, plainQ: true } });
