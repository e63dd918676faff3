// In Solve, words, sizes and pictures stay with their own puzzle.
import {
  BOARD,
  boardText,
  chooseKind,
  expect,
  expectBoard,
  linkOf,
  noteOf,
  openFile,
  paste,
  PHONE,
  press,
  PUZZLE,
  test,
  tileAt,
  totals,
  WHOLLY,
  wordOf,
  zebraGrid,
} from "./fixtures.js";
import { BLOT, DICE, drawPicture, openPicture, SEARCH } from "./pictures.js";

const GRID = SEARCH.map((row) => row.join(" ")).join("/");

test.use(PHONE);

test.beforeEach(async ({ page }) => {
  await page.goto("#solve");
  await expect(totals(page)).toContainText("points");
});

test("a large grid that is pasted, and then given its words, is a word search", async ({ page }) => {
  await paste(tileAt(page, [0, 0]), GRID.replaceAll("/", "\n"));
  await expectBoard(page, GRID);
  await page.getByLabel("Words to look for").pressSequentially("zebra, otter, tame");
  await expect(totals(page)).toHaveText("2 matches");
  await expect(page.getByText("1 missing: tame")).toBeInViewport(WHOLLY);
  await expectBoard(page, GRID);

  await chooseKind(page, "Boggle");
  await paste(tileAt(page, [0, 0]), BOARD.grid);
  await expect(wordOf(page, "strange")).toBeAttached();
});

test("Word search shows the large grid that was pasted under Boggle", async ({ page }) => {
  await paste(tileAt(page, [0, 0]), GRID);
  await expectBoard(page, GRID);
  await chooseKind(page, "Word search");
  await expectBoard(page, GRID);
});

test("a second photo does not keep the first one's words", async ({ page }) => {
  await openPicture(page, await drawPicture(page, { rows: SEARCH }));
  await expectBoard(page, GRID);
  await page.getByLabel("Words to look for").fill("zebra, otter, heron");
  await expect(totals(page)).toHaveText("3 matches");
  const other = SEARCH.map((row, index) => [...row.slice(index), ...row.slice(0, index)].sort());
  await openPicture(page, await drawPicture(page, { rows: other }));
  await expect.poll(() => boardText(page)).not.toBe(GRID);
  await expect(page.getByLabel("Words to look for")).toHaveValue("");
});

test("Undo gives back the word search that a moved grid replaced", async ({ page }) => {
  await page.goto(linkOf("solve", PUZZLE));
  await chooseKind(page, "Boggle");
  await paste(tileAt(page, [0, 0]), GRID);
  await expectBoard(page, GRID);
  await page.getByLabel("Words to look for").pressSequentially("zebra");
  await expect(totals(page)).toHaveText("1 match");
  await press(page, "Undo");
  await expect(page.getByLabel("Words to look for")).toHaveValue("");
  await chooseKind(page, "Word search");
  await expectBoard(page, PUZZLE.grid);
});

test("a board's photo after a word search's is Boggle, and the next board can be typed over it", async ({ page }) => {
  await openPicture(page, await drawPicture(page, { rows: SEARCH }));
  await expectBoard(page, GRID);
  await openPicture(page, await drawPicture(page, { rows: DICE }));
  await expect(totals(page)).toContainText("points");
  await tileAt(page, [0, 0]).tap();
  await page.keyboard.type("perslatgsineters");
  await expectBoard(page, BOARD.grid);
});

test("a list is told from a grid by the grid on screen, or else is offered as one", async ({ page }) => {
  await page.goto(linkOf("solve", { kind: "search", grid: GRID }));
  await openFile(page, "Open a file", "five.txt", "zebra\notter\nheron\n");
  await expect(totals(page)).toHaveText("3 matches");
  await openFile(
    page,
    "Open a file",
    "farm.txt",
    "cat dog horse cow pig sheep goat hen duck fox".replaceAll(" ", "\n"),
  );
  await expect(page.getByLabel("Words to look for")).toHaveValue(/^cat, dog, horse/);
  await openFile(page, "Open a file", "few.txt", "play\nsword\nzebra\n");
  await press(page, "Words to look for");
  await expect(page.getByLabel("Words to look for")).toHaveValue("play, sword, zebra");
  await expectBoard(page, GRID);
});

test("a button chooses the game in which a board's bonuses count", async ({ page }) => {
  await paste(tileAt(page, [0, 0]), BOARD.grid.replace("A", "A:tw"));
  await press(page, "Game: Ruzzle");
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("ruzzle");
});

test("Clear takes the filter, the picture and the size that came with a grid", async ({ page }) => {
  await openPicture(page, await drawPicture(page, { rows: [...DICE, ...DICE.slice(1, 3)] }));
  await expect(page.getByRole("row")).toHaveCount(6);
  await page.getByLabel("Filter").fill("ter");
  await press(page, "Clear");
  await expectBoard(page, "   /   /   /   ");
  await expect(page.getByLabel("Filter")).toHaveValue("");
  await expect(page.getByRole("img", { name: "The picture" })).toBeHidden();
});

test("a second try at a photo's tile replaces the first, and Undo takes back only that, after a reload too", async ({
  page,
}) => {
  await openPicture(page, await drawPicture(page, { rows: SEARCH, blots: [BLOT] }));
  await expect(page.getByRole("row")).toHaveCount(15);
  const read = await boardText(page);
  await tileAt(page, BLOT).tap();
  await page.keyboard.type("vb");
  await expectBoard(page, GRID);
  await page.keyboard.press("Escape");
  await press(page, "Undo");
  await expect(tileAt(page, BLOT)).toHaveValue("V");
  await page.reload();
  await press(page, "Undo");
  await expectBoard(page, read);
  await expect(tileAt(page, BLOT)).toHaveAccessibleName(/doubtful/);
});

test("Ruzzle starts at the best word, and a retyped letter keeps its bonus", async ({ page }) => {
  await page.goto(linkOf("solve", { ...BOARD, grid: BOARD.grid.replace("A", "A:tw"), game: "ruzzle" }));
  await expect(page.getByRole("listbox").getByRole("group").first()).toHaveAccessibleName(/points/);
  await tileAt(page, [1, 1]).tap();
  await page.keyboard.type("o");
  await expect(tileAt(page, [1, 1])).toHaveValue("O");
  await expect(tileAt(page, [1, 1]).locator("..")).toHaveAttribute("data-bonus", "TW");
});

test("a word list that is opened as a file is looked for, or is the dictionary", async ({ page }) => {
  await page.goto(linkOf("solve", BOARD));
  await openFile(page, "Open a file", "words.txt", "strange\nplate\nhippopotamus\nox\n");
  await expect(noteOf(page)).toContainText("That is a list");
  await expect(totals(page)).toContainText("2 words");
  await press(page, "Use it as the dictionary");
  await expect(page.getByText("words.txt")).toBeAttached();

  await page.getByLabel("Language").selectOption("fr");
  await expect(noteOf(page)).toContainText("still those of your file");
  await press(page, "Use the built-in words");
  await expect(wordOf(page, "plante")).toBeAttached();
});

test("the filter ignores accents", async ({ page }) => {
  await page.goto(linkOf("solve", { kind: "boggle", grid: "E T/E S", lang: "fr" }));
  await page.getByLabel("Filter").fill("ete");
  await expect(wordOf(page, "été")).toBeVisible();
});

test("with Zoom, the whole of the chosen word is brought into view", async ({ page }) => {
  await paste(tileAt(page, [0, 0]), `${zebraGrid(30)}\nWords: zebra`);
  await expect(totals(page)).toHaveText("1 match");
  await page.getByText("Zoom").click();
  await press(page, "Next word");
  for (const col of [25, 29]) await expect(tileAt(page, [29, col])).toBeInViewport({ ratio: 0.9 });
});

test("a link opens though its slash has been escaped", async ({ page }) => {
  await page.goto(linkOf("solve", { kind: "boggle", grid: "C A/S T" }).replace("/", "%2F"));
  await expectBoard(page, "C A/S T");
});
