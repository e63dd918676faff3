// People take the picture first, and type its words or choose its language afterwards. Then it is read again.
import { Cancelled, type EngineClient } from "../engine/client.js";
import { nameOf } from "../labels.js";
import { sameSize, sizeOf } from "../model.js";
import { fetchFile } from "../store/files.js";
import { t } from "../words.js";
import { readPicture } from "./picture.js";
import type { Work } from "./work.js";

/** Changes only tiles that are still in doubt, and says which. They stay marked. */
export async function secondLook(work: Work, engine: EngineClient): Promise<string[]> {
  const { picture } = work.sheet;
  const evidence = () => ({ words: work.state.kind === "search" ? work.sheet.words : "", lang: work.state.lang });
  const given = evidence();
  const isGiven = ({ words, lang }: typeof given) => words === given.words && lang === given.lang;
  if (!picture?.doubtful.length || isGiven(picture.readWith)) return [];

  const { file, width, height } = picture;
  const seen = await fetchFile(file)
    .then((bytes) => readPicture({ file: new Blob([bytes as BlobPart]), width, height }, given, engine))
    .catch((error: unknown) => {
      if (error instanceof Cancelled) throw error;
      return undefined; // nobody asked for this reading, so the first one stands
    });
  if (picture !== work.sheet.picture || !isGiven(evidence())) return [];
  picture.readWith = given;
  const notes: string[] = [];
  for (const [row, col] of seen && sameSize(seen, sizeOf(picture.centres)) ? picture.doubtful : []) {
    const [before, tile] = [work.sheet.tiles[row]?.[col], seen?.grid[row]?.[col]];
    if (!before || !tile || tile === before) continue;
    work.sheet.tiles[row]?.splice(col, 1, tile);
    notes.push(t("The tile in {} is now read as {}, and not {}", nameOf([row, col]), tile, before));
  }
  work.save();
  return notes;
}
