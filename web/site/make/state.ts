// What has been typed and chosen in Make, and the options that it comes to.
import type { MakeOptions, PageOptions } from "../../package/types.js";
import { asPasted, levels } from "../model.js";
import { type Checked, isFlag, isText, keyOf, objectOf } from "../shape.js";

export const shapes = { rectangle: "Rectangle", circle: "Circle", heart: "Heart", star: "Star", diamond: "Diamond" };
export const papers = { a4: "A4", letter: "Letter" };

export const isState = objectOf({
  words: isText,
  title: isText,
  size: isText,
  level: keyOf(levels),
  shape: keyOf(shapes),
  paper: keyOf(papers),
  directions: isText,
  message: isText,
  block: isText,
  seed: isText,
  lowercase: isFlag,
  largePrint: isFlag,
  hideWords: isFlag,
  noOverlap: isFlag,
  partial: isFlag,
});
export type State = Checked<typeof isState>;

export const freshSeed = () => String(Math.floor(Math.random() * 1_000_000));

export const firstState = (): State => ({
  words: "acorn, badger, bluebell, fern, fox, hedgehog, moss, mushroom, oak tree, owl, squirrel, woodpecker",
  title: "In the Woods",
  size: "",
  level: "medium",
  shape: "rectangle",
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  directions: "",
  message: "",
  block: "",
  seed: freshSeed(),
  lowercase: false,
  largePrint: false,
  hideWords: false,
  noOverlap: false,
  partial: false,
});

export function optionsOf(state: State): MakeOptions & PageOptions & { words: string } {
  const given = (text: string) => text.trim() || undefined;
  return {
    ...state,
    words: asPasted(state.words) ?? "",
    title: given(state.title),
    size: given(state.size),
    shape: state.shape === "rectangle" ? undefined : state.shape,
    directions: given(state.directions),
    message: given(state.message),
    block: asPasted(state.block),
    seed: Number(state.seed),
  };
}
