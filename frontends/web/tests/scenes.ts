// Each view, in use. A scene follows the one before it, and gives the parts that its user must be able to see.
import type { Locator, Page } from "@playwright/test";
import {
  BOARD,
  buttonOf,
  chooseKind,
  errorOf,
  expect,
  guess,
  linkOf,
  noteOf,
  openFile,
  paste,
  press,
  startRound,
  tileAt,
  totals,
  verdictOf,
  wordBox,
  wordOf,
} from "./fixtures.js";
import { BLOT, drawPicture, openPicture, SEARCH } from "./pictures.js";
import { VOCABULARY } from "./workbook.js";

const TWENTY_WORDS =
  "acorn, badger, bluebell, bramble, fern, fox, hazel, hedgehog, ivy, moss, mushroom, nettle, oak tree, owl, rabbit, " +
  "robin, squirrel, stream, willow, woodpecker";

export const scenes: Record<string, (page: Page) => Promise<Locator[]>> = {
  async "solve Boggle"(page) {
    await page.goto("#solve");
    await press(page, "Next word");
    const chosen = page.getByRole("option", { selected: true }).and(page.locator(".chip"));
    return [page.getByRole("grid"), buttonOf(page, "Next word"), totals(page), chosen];
  },
  async "bonus tiles, and bad input"(page) {
    await page.goto(linkOf("solve", { ...BOARD, grid: BOARD.grid.replace("A", "A:tw"), game: "ruzzle" }));
    await expect(totals(page)).toContainText("points");
    await paste(tileAt(page, [0, 0]), "abcd\nefg\nhijk");
    return [errorOf(page), page.getByRole("grid"), page.getByRole("group", { name: "Bonus" })];
  },
  async "solve a word search"(page) {
    await chooseKind(page, "Word search");
    await expect(totals(page)).toHaveText("7 matches");
    await press(page, "Next word");
    return [page.getByRole("grid"), buttonOf(page, "Next word"), wordOf(page, "Jupiter")];
  },
  async "a picture of a word search"(page) {
    await page.getByLabel("Words to look for").fill("zebra, otter, heron");
    await openPicture(page, await drawPicture(page, { rows: SEARCH, blots: [BLOT], degrees: 4 }));
    await expect(totals(page)).toHaveText("3 matches");
    await press(page, "Close");
    return [page.getByRole("grid"), page.getByRole("button", { name: /^Check/ }), buttonOf(page, "Next word")];
  },
  async "a doubtful tile"(page) {
    await tileAt(page, BLOT).click();
    return [page.getByRole("grid"), page.getByRole("img", { name: "That spot" })];
  },
  async "before a round"(page) {
    await page.goto(linkOf("play", BOARD));
    return [buttonOf(page, "Start"), buttonOf(page, "Board of the day")];
  },
  async "during a round"(page) {
    await startRound(page);
    for (const word of ["strange", "plate", "zebra", "rents", "at"]) await guess(page, word);
    for (const col of [0, 1, 2]) await tileAt(page, [2, col]).click();
    return [page.getByRole("grid"), page.getByRole("timer"), wordBox(page), verdictOf(page), buttonOf(page, "Finish")];
  },
  async "after a round"(page) {
    await press(page, "Finish");
    await wordOf(page, "set").click();
    return [page.getByRole("grid"), wordOf(page, "set"), buttonOf(page, "Next word"), buttonOf(page, "Play again")];
  },
  async make(page) {
    await page.goto("#make");
    await page.getByLabel("Words, one a line").fill(TWENTY_WORDS);
    await expect(totals(page)).toContainText("20 words");
    return [page.getByLabel("Words, one a line"), page.getByLabel("Title"), buttonOf(page, "Print")];
  },
  async "play a word search"(page) {
    await press(page, "Play it");
    await expect(totals(page)).toContainText("0 of 20 found");
    for (const col of [0, 1]) await tileAt(page, [0, col]).click();
    await press(page, "Copy link");
    return [page.getByRole("grid"), verdictOf(page), noteOf(page), page.getByText("woodpecker", { exact: true })];
  },
  async "make from a file"(page) {
    await page.goto("#make");
    await openFile(page, "Open a list", "animals.csv", VOCABULARY.join("\n"));
    await expect(totals(page)).toContainText("3 words");
    return [page.getByRole("columnheader", { name: "English" }), page.getByRole("cell", { name: "dog" })];
  },
};
