// Nothing typed is lost: to a reload, a link, a new game or another tab.
import type { Page } from "@playwright/test";
import {
  BOARD,
  boardText,
  buttonOf,
  chooseKind,
  drag,
  expect,
  expectBoard,
  guess,
  linkOf,
  noteOf,
  openFile,
  paste,
  PHONE,
  press,
  PUZZLE,
  startRound,
  test,
  tileAt,
  totals,
  wordOf,
  zebraGrid,
} from "./fixtures.js";

const OTHER_BOARD = { kind: "boggle", grid: "C A T/D O G/H E N" };

test("a reload keeps the user's own dictionary", async ({ page }) => {
  await page.goto(linkOf("solve", BOARD));
  await page.getByRole("combobox", { name: "Dictionary" }).selectOption("own");
  await openFile(page, "Choose a dictionary", "mine.txt", "pers\nlatg\n");
  await expect(totals(page)).toHaveText("2 words 2 points");
  await page.reload();
  await expect(totals(page)).toHaveText("2 words 2 points");
  await expect(page.getByText("mine.txt")).toBeVisible();
});

test("a grid that is pasted or opened keeps the words to look for, and a reload keeps a large one", async ({
  page,
}) => {
  await page.goto("#solve");
  await chooseKind(page, "Word search");
  await page.getByLabel("Words to look for").fill("zebra, lion");
  await paste(tileAt(page, [0, 0]), "lion\nxxxx");
  await expect(page.locator(".missing li")).toHaveText(["zebra"]);
  await openFile(page, "Open a file", "large.txt", zebraGrid(70));
  await expect(page.locator(".missing li")).toHaveText(["lion"]);
  await page.reload();
  await wordOf(page, "zebra").click();
  await expect(page.getByText("runs from row 70, column 66")).toBeVisible();
});

test("a link outlasts a reload that comes before the engine", async ({ page, context }) => {
  const links = [
    ["solve", OTHER_BOARD, "points"],
    ["play", PUZZLE, "0 of 3 found"],
  ] as const;
  for (const [view, shared, answer] of links) {
    await context.route("**/*.wasm", () => undefined, { times: 1 });
    await page.goto("about:blank");
    await Promise.all([page.waitForRequest("**/*.wasm"), page.goto(linkOf(view, shared))]);
    await page.reload();
    await expect(totals(page)).toContainText(answer);
    expect(await boardText(page)).toBe(shared.grid);
  }
});

test("Undo after a link brings back the tiles and the rules", async ({ page }) => {
  await page.goto(linkOf("solve", { ...BOARD, game: "ruzzle", common: true }));
  await expectBoard(page, BOARD.grid);
  await page.goto(linkOf("solve", { ...OTHER_BOARD, game: "wordhunt", foldAccents: true }));
  await expectBoard(page, OTHER_BOARD.grid);
  await press(page, "Undo");
  await expectBoard(page, BOARD.grid);
  await expect(page.getByLabel("Game")).toHaveValue("ruzzle");
  await expect(page.getByRole("combobox", { name: "Dictionary" })).toHaveValue("common");
  await expect(page.getByLabel("Ignore accents")).not.toBeChecked();
});

test("a new board or a link asks before it ends a round", async ({ page }) => {
  await page.goto(linkOf("play", BOARD));
  await startRound(page);
  await guess(page, "strange");
  const ways = [
    () => press(page, "New board"),
    () => press(page, "Board of the day"),
    () => page.goto(linkOf("play", OTHER_BOARD)),
  ];
  for (const leave of ways) {
    await leave();
    await press(page, "Keep playing");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(totals(page)).toHaveText("5 points 1 word");
  }
  await page.goto(linkOf("play", OTHER_BOARD));
  await press(page, "Open the link");
  await startRound(page);
  await expectBoard(page, OTHER_BOARD.grid);
});

test.describe("a finished round, on a phone,", () => {
  test.use(PHONE);

  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(0);
    await page.goto(linkOf("play", { ...BOARD, minutes: 3 }));
    await startRound(page);
    await guess(page, "strange");
  });

  async function expectItKept(page: Page): Promise<void> {
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByText("You missed")).toBeVisible();
    await page.reload();
    await expect(totals(page)).toHaveText("5 points 1 word");
  }

  test("outlasts a double tap on Finish", async ({ page }) => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await buttonOf(page, "Finish").boundingBox()) ?? {};
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.getByText("You missed")).toBeVisible();
    await page.reload();
    await expect(totals(page)).toHaveText("5 points 1 word");
  });

  test("is shown at once after a double click on Finish", async ({ page }) => {
    await buttonOf(page, "Finish").dblclick();
    await expectItKept(page);
  });

  test("outlasts a tap for Finish that comes as the time runs out", async ({ page }) => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await buttonOf(page, "Finish").boundingBox()) ?? {};
    await page.clock.setFixedTime(180_000);
    await expect(buttonOf(page, "Finish")).toBeHidden();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await press(page, "Keep my round");
    await expectItKept(page);
  });

  test("outlasts a double click whose second half lands on the question's answer", async ({ page }) => {
    await press(page, "Finish");
    await press(page, "Play again");
    await buttonOf(page, "Erase and play").hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await press(page, "Keep my round");
    await expectItKept(page);
  });

  test("is erased by a link with another time only if the player agrees", async ({ page }) => {
    const retimed = linkOf("play", { ...BOARD, minutes: 1 });
    await press(page, "Finish");
    await page.goto(retimed);
    await press(page, "Keep my round");
    await expectItKept(page);

    await page.goto(linkOf("play", OTHER_BOARD));
    await expect(buttonOf(page, "Start")).toBeVisible();
    await page.goto(retimed);
    await press(page, "Keep my round");
    await expectItKept(page);

    await page.goto(retimed);
    await press(page, "Erase and play");
    await startRound(page);
    await expect(page.getByRole("timer")).toHaveText("1:00");
    await expect(totals(page)).toHaveText("0 points 0 words");
  });
});

test("a new puzzle or a link asks before it ends a word search", async ({ page }) => {
  await page.goto(linkOf("play", PUZZLE));
  await drag(page, [0, 0], [0, 3]);
  await expect(totals(page)).toContainText("1 of 3 found");
  await page.goto(linkOf("play", { ...PUZZLE, words: ["two"] }));
  await press(page, "Keep playing");
  await press(page, "New puzzle");
  await press(page, "Keep playing");
  await expect(totals(page)).toContainText("1 of 3 found");
  await press(page, "New puzzle");
  await page.getByRole("dialog").getByRole("button", { name: "New puzzle" }).click();
  await expect(totals(page)).toContainText("0 of 12 found");
});

test("a browser that will not save says so, and the page still works", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.goto("#solve");
  await expect(noteOf(page)).toContainText("not saving your work");
  await expect(totals(page)).toContainText("points");
});

test.describe("two tabs", () => {
  async function twoTabs(page: Page, first: string, second = first): Promise<[Page, Page]> {
    const other = await page.context().newPage();
    await page.goto(first);
    await other.goto(second);
    return [page, other];
  }

  test("each keep their own board in Solve", async ({ page }) => {
    const [one, two] = await twoTabs(page, "#solve");
    await paste(tileAt(one, [0, 0]), BOARD.grid);
    await expectBoard(one, BOARD.grid);
    await paste(tileAt(two, [0, 0]), OTHER_BOARD.grid);
    await expectBoard(two, OTHER_BOARD.grid);
    for (const tab of [one, two]) await tab.reload();
    await expectBoard(one, BOARD.grid);
    await expectBoard(two, OTHER_BOARD.grid);
  });

  test("each keep their own list in Make, and a third starts from the changes of both", async ({ page, context }) => {
    const words = (tab: Page) => tab.getByLabel("Words, one a line");
    const [one, two] = await twoTabs(page, "#make");
    await words(one).fill("cat, dog");
    await two.getByLabel("Title").fill("Pets");
    for (const tab of [one, two]) await tab.reload();
    await expect(words(one)).toHaveValue("cat, dog");
    await expect(one.getByLabel("Title")).toHaveValue("In the Woods");
    await expect(words(two)).toHaveValue(/^acorn/);

    const three = await context.newPage();
    await three.goto("#make");
    await expect(words(three)).toHaveValue("cat, dog");
    await expect(three.getByLabel("Title")).toHaveValue("Pets");
  });

  test("pool their words on one board, and keep different boards apart", async ({ page }) => {
    const [one, two] = await twoTabs(page, linkOf("play", BOARD));
    await startRound(one);
    await guess(one, "strange");
    await guess(two, "plate");
    for (const tab of [one, two]) await expect(totals(tab)).toHaveText("7 points 2 words");

    await two.goto(linkOf("play", OTHER_BOARD));
    await press(two, "Open the link");
    await startRound(two);
    await guess(two, "cat");
    for (const tab of [one, two]) await tab.reload();
    await expect(totals(one)).toHaveText("7 points 2 words");
    await expect(totals(two)).toHaveText("1 point 1 word");
  });

  test("pool their finds in one word search", async ({ page }) => {
    const [one, two] = await twoTabs(page, linkOf("play", PUZZLE));
    await drag(one, [0, 0], [0, 3]);
    await drag(two, [3, 0], [1, 2]);
    for (const tab of [one, two]) await expect(totals(tab)).toContainText("2 of 3 found");
  });
});
