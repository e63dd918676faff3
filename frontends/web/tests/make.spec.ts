import type { Page } from "@playwright/test";
import { boardText, copyLink, drag, errorOf, expect, openFile, press, test, totals } from "./fixtures.js";
import { download, infoOf, pagesOf, puzzleOf, settle } from "./saving.js";

const TITLE = '<img src=x onerror="document.title=1"> & pets';

test.beforeEach(async ({ page }) => {
  await page.goto("#make");
  await page.getByLabel("Words, one a line").fill("cat\ndog\nice cream");
  await page.getByLabel("Title").fill(TITLE);
  await page.getByLabel("Size").fill("9x10");
  await page.getByText("More options").click();
  await page.getByLabel("Seed").fill("7");
  await settle(page);
});

test("the preview follows the options, and a reload keeps the puzzle", async ({ page }) => {
  await expect(totals(page)).toHaveText("3 words 9 × 10");
  await page.getByLabel("Directions").fill("S");
  await page.getByLabel("Small letters").check();
  const puzzle = await puzzleOf(page);
  expect(puzzle.matches.map(({ word, direction }) => `${word} ${direction}`).sort()).toEqual([
    "cat S",
    "dog S",
    "ice cream S",
  ]);
  expect(puzzle.grid.flat().join("")).toMatch(/^[a-z]{90}$/);

  await page.reload();
  expect(await puzzleOf(page)).toEqual(puzzle);
  await press(page, "Shuffle");
  expect((await puzzleOf(page)).grid).not.toEqual(puzzle.grid);
});

test("the SVG pages hold the title as text", async ({ page }) => {
  for (const name of ["Puzzle SVG", "Key SVG"]) {
    const svg = await download(page, name);
    expect(svg).toContain("&lt;img");
    expect(svg).not.toContain("<img");
  }
});

for (const [paper, size] of Object.entries({ a4: "(A4)", letter: "(letter)" })) {
  test(`printing on ${paper} gives the puzzle and the key, a page each, and nothing else`, async ({ page }) => {
    await page.getByRole("combobox", { name: "Paper" }).selectOption(paper);
    await page.getByLabel("Title").fill("Pets");
    await settle(page);
    await page.evaluate(() => (window.print = () => (document.title = "printed")));
    await press(page, "Print");
    await expect(page).toHaveTitle("printed");

    const input = await page.pdf({ preferCSSPageSize: true });
    expect(infoOf(input)).toContain(size);
    const pages = pagesOf(input);
    expect(pages).toEqual([expect.stringMatching(/Name[^]*ice cream/), expect.stringMatching(/key/i)]);
    expect(pages.join()).not.toMatch(/Shuffle|Solve|licence|Download/);
  });
}

test("the puzzle can be played on screen", async ({ page }) => {
  const { grid, matches } = await puzzleOf(page);
  await press(page, "Play it");
  await expect(totals(page)).toHaveText(`${TITLE} 0 of 3 found`);
  expect(await boardText(page)).toBe(grid.map((row) => row.join(" ")).join("/"));
  for (const { start, end } of matches) await drag(page, start, end);
  await expect(page.getByText("You found them all!")).toBeVisible();
});

test("a hidden message is told to the player who finds every word", async ({ page }) => {
  await page.getByLabel("Words, one a line").fill("cat\ndog");
  await page.getByLabel("Size").fill("3x4");
  await page.getByLabel("Hidden message").fill("good ok");
  const { matches } = await puzzleOf(page);
  await press(page, "Play it");
  await expect(page.getByText("The leftover letters spell a hidden message.")).toBeVisible();
  for (const { start, end } of matches) await drag(page, start, end);
  await expect(page.locator(".message")).toHaveText(/good ?ok/i);
});

test("a new title and a hidden list reach a puzzle that was played before, and its link", async ({ page, browser }) => {
  await press(page, "Play it");
  await expect(page.getByText("ice cream")).toBeVisible();
  await page.getByRole("link", { name: "Make" }).click();
  await page.getByLabel("Title").fill("Guess");
  await page.getByLabel("Hide the word list").check();
  await press(page, "Play it");

  const other = await browser.newPage();
  await expect(totals(page)).toHaveText("Guess 0 of 3 found");
  await other.goto(await copyLink(page));
  for (const player of [page, other]) {
    await expect(totals(player)).toHaveText("Guess 0 of 3 found");
    await expect(player.getByText("ice cream")).toHaveCount(0);
  }
  await other.close();
});

test("while a new puzzle is being made, the old one is not downloaded or printed", async ({ page }) => {
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await page.getByLabel("Title").fill("Newer");
  await expect(page.locator("a[download]")).toHaveCount(3);
  await expect(page.locator("a[download][href]")).toHaveCount(0);
  expect(pagesOf(await page.pdf())).toEqual([expect.stringMatching(/^The puzzle is still being made/)]);
});

test("what cannot be made is explained, and leaves nothing stale to print", async ({ page }) => {
  await page.getByLabel("Size").fill("4x4");
  await expect(errorOf(page)).toContainText("ice cream");
  await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  await expect(page.locator(".pages img")).toHaveCount(0);
  expect(pagesOf(await page.pdf())).toEqual([expect.stringMatching(/^There is no puzzle to print[^]*ice\scream/)]);
  await page.getByLabel("Size").fill("huge");
  await expect(errorOf(page)).toContainText("huge");
  await expect(page.getByLabel("Words, one a line")).toHaveValue("cat\ndog\nice cream");
});

async function printed(page: Page): Promise<{ info: string; pages: string[] }> {
  await settle(page);
  const input = await page.pdf({ preferCSSPageSize: true });
  const pages = pagesOf(input);
  return { info: infoOf(input), pages };
}

test("clues are printed, and played through a link, in the puzzle's language", async ({ page }) => {
  await page.getByLabel("Words, one a line").fill("araña: Tiene ocho patas\nárbol: Da sombra");
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Ignore accents").check();
  await page.getByLabel("Secret words").fill("sol");
  const svg = await download(page, "Puzzle SVG");
  expect(svg).toMatch(/Nombre[^]*Tiene ocho patas/);
  expect(svg).not.toMatch(/araña|>sol</);

  const spider = (await puzzleOf(page)).matches.find(({ word }) => word === "araña");
  await press(page, "Play it");
  const list = page.getByRole("list", { name: "Words to find" }).getByRole("listitem");
  await expect(list).toHaveText(["Da sombra (5)", "Tiene ocho patas (5)"]);
  if (spider) await drag(page, spider.start, spider.end);
  await page.reload();
  await expect(list).toHaveText(["Da sombra (5)", "Tiene ocho patas araña (found)"]);
});

test("a class gets different copies, with their keys after them", async ({ page }) => {
  await page.getByLabel("Different copies").fill("3");
  await expect(totals(page)).toHaveText("3 puzzles 6 pages");
  const { pages } = await printed(page);
  expect(pages.map((text) => text.includes("Answer key"))).toEqual([false, false, false, true, true, true]);
});

test("a dropped spreadsheet can become a book, which outlasts a reload", async ({ page }) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["PETS,CAT,HORSE\nFRUIT,FIG,BANANA\nTREES,ELM,OAK\n"], "themes.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await press(page, "Make a book of it");
  await press(page, "Layout: A theme to a row");
  await page.getByLabel("Size").fill("4x4");
  await expect(errorOf(page)).toContainText([/2 of 3 themes/, /"PETS": "HORSE"/, /"FRUIT": "BANANA"/]);
  await page.getByLabel("Size").fill("");
  await page.getByLabel("Book title").fill("Trio");
  await page.getByRole("combobox", { name: "Paper" }).selectOption("6x9");
  await page.reload();
  await expect(totals(page)).toHaveText("3 puzzles 8 pages");

  const { info, pages } = await printed(page);
  expect(info).toContain("432 x 648");
  expect(pages).toEqual(
    [/Trio/, /All rights reserved/, /Contents/, /^\s*$/, /PETS/, /FRUIT/, /TREES/, /Answer key/].map(
      (text) => expect.stringMatching(text) as unknown,
    ),
  );
  await press(page, "Back to one list");
  await expect(page.getByLabel("Words, one a line")).toHaveValue("cat\ndog\nice cream");
});

test.describe("on a later visit, with More options closed,", () => {
  const inForce = (page: Page) => page.getByRole("list", { name: "Options in force" }).getByRole("listitem");
  const openBook = (page: Page) => openFile(page, "Open a spreadsheet", "themes.csv", "Pets,cat,dog\nFruit,fig,plum\n");

  test.beforeEach(async ({ page }) => {
    await page.getByLabel("Hidden message").fill("well done");
    await page.getByLabel("Another trim").fill("5x8");
    await page.getByLabel("No name line").check();
    await page.getByLabel("Size").fill("");
    await page.reload();
  });

  test("those in force are shown but not printed, and each can be removed", async ({ page }) => {
    await expect(inForce(page)).toHaveText(["Hidden message: well done", "Another trim: 5x8", "No name line"]);
    await expect(page.getByRole("combobox", { name: "Paper" }).locator(":checked")).toHaveText("5x8");
    const { info, pages } = await printed(page);
    expect(info).toContain("360 x 576");
    expect(pages).toHaveLength(2);
    expect(pages.join()).not.toContain("Another trim");

    await press(page, "Remove “Hidden message”");
    expect((await puzzleOf(page)).message).toBeUndefined();
    await press(page, "Remove “Another trim”");
    await expect(inForce(page)).toHaveText(["No name line"]);
    await expect(page.getByRole("combobox", { name: "Paper" })).toHaveValue("a4");
    expect((await printed(page)).info).toContain("(A4)");
  });

  test("a list's message stays out of a book, and is there again after it", async ({ page }) => {
    await openBook(page);
    await expect(totals(page)).toContainText("2 puzzles");
    await expect(inForce(page)).toHaveText(["Another trim: 5x8", "No name line"]);
    expect(await download(page, "JSON")).not.toContain('"message"');
    await page.reload();
    await press(page, "Back to one list");
    expect((await puzzleOf(page)).message).toMatch(/well ?done/i);
  });

  test("a fresh start asks, then leaves only the language and the paper", async ({ page }) => {
    await page.getByLabel("Language").selectOption("fr");
    await press(page, "Start afresh");
    await press(page, "Keep my work");
    await openBook(page);
    await expect(totals(page)).toContainText("2 puzzles");
    await expect(inForce(page)).toHaveCount(2);

    await press(page, "Start afresh");
    await press(page, "Clear it all");
    await expect(page.getByLabel("Words, one a line")).toBeFocused();
    await page.keyboard.type("chat, chien");
    await page.reload();
    await expect(totals(page)).toContainText("2 words");
    await expect(inForce(page)).toHaveCount(0);
    await expect(page.getByLabel("Language")).toHaveValue("fr");
    expect((await puzzleOf(page)).message).toBeUndefined();
    expect((await printed(page)).info).toContain("(A4)");
  });
});
