import {
  BOARD,
  boardText,
  copyLink,
  errorOf,
  expect,
  linkOf,
  openFile,
  paste,
  press,
  PUZZLE,
  test,
  tileAt,
  totals,
} from "./fixtures.js";

test("a link carries every kind of tile, and the game, to another browser", async ({ page, browser }) => {
  await page.goto("#solve");
  await page.getByLabel("Game").selectOption("ruzzle");
  await paste(tileAt(page, [0, 0]), "Th E:tw Qu\n? . 字");
  await expect.poll(() => boardText(page)).toBe("Th E Qu/? . 字");
  await page.getByLabel("Words to look for").fill("the");
  await expect(totals(page)).toHaveText("1 word 18 points");

  const other = await browser.newPage();
  await other.goto(await copyLink(page));
  await expect(totals(other)).toHaveText("1 word 18 points");
  expect(await boardText(other)).toBe("Th E Qu/? . 字");
  await other.close();
});

test("a link gives the words of its sender's own dictionary, and says so", async ({ page, browser }) => {
  await page.goto(linkOf("solve", BOARD));
  await page.getByRole("combobox", { name: "Dictionary" }).selectOption("own");
  await openFile(page, "Choose a dictionary", "mine.txt", "pers\nlatg\nzebra\n");
  await expect(totals(page)).toHaveText("2 words 2 points");

  const other = await browser.newPage();
  await other.goto(await copyLink(page));
  await expect(totals(other)).toHaveText("2 words 2 points");
  await expect(other.getByText("From the sender’s mine.txt")).toBeVisible();
  await other.close();
});

test("a link without its sender's words asks for them, and is not solved in English", async ({ page }) => {
  await page.goto(linkOf("solve", { ...BOARD, dictionary: { name: "huge.txt", words: [] } }));
  await expect(page.getByText("The sender used a dictionary of their own, huge.txt")).toBeVisible();
  await expect(totals(page)).toHaveText("Words");
});

test("a rolled board's link deals the same board, game and time", async ({ page, browser }) => {
  await page.goto("#play");
  await page.getByLabel("Game").selectOption("wordhunt");
  await page.getByRole("combobox", { name: "Time" }).selectOption("1");
  await press(page, "Start");
  const other = await browser.newPage();
  await other.clock.setFixedTime(0);
  await other.goto(await copyLink(page));
  await press(other, "Start");
  await expect(other.getByRole("timer")).toHaveText("1:00");
  await expect(other.getByLabel("Game")).toHaveValue("wordhunt");
  expect(await boardText(other)).toBe(await boardText(page));
  await other.close();
});

test("opening a game's link again keeps its progress", async ({ page }) => {
  await page.goto(linkOf("play", PUZZLE));
  await tileAt(page, [0, 0]).click();
  await tileAt(page, [0, 3]).click();
  await expect(totals(page)).toContainText("1 of 3 found");
  await page.goto("about:blank");
  await page.goto(linkOf("play", PUZZLE));
  await expect(totals(page)).toContainText("1 of 3 found");
});

test("a damaged link gets a plain message, and the page still works", async ({ page }) => {
  const link = linkOf("solve", BOARD);
  const damaged = [
    link.slice(0, -20),
    link.replace("eyJ", "eyK"),
    "#solve/",
    "#play/%E0%A4%A",
    linkOf("solve", { ...BOARD, grid: "A B/C" }),
    linkOf("solve", { ...BOARD, game: "constructor" }),
    linkOf("play", { ...PUZZLE, words: "this" }),
    linkOf("play", []),
  ];
  for (const address of damaged) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(errorOf(page), address).toContainText("This link is damaged");
  }
  await page.goto(link.replace("/1.", "/2."));
  await expect(errorOf(page)).toContainText("newer version");
  await page.goto(link);
  await expect.poll(() => boardText(page)).toBe(BOARD.grid);
  await expect(errorOf(page)).toHaveCount(0);
});
