import type { Page, Route } from "@playwright/test";
import {
  BOARD,
  boardText,
  buttonOf,
  chooseKind,
  drag,
  expect,
  linkOf,
  press,
  PUZZLE,
  startRound,
  test,
  tileAt,
  totals,
  verdictOf,
  wordBox,
} from "./fixtures.js";

test.describe("Boggle", () => {
  const START = Date.UTC(2030, 0, 1);

  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(START);
    await page.goto(linkOf("play", BOARD));
  });

  async function enter(page: Page, word: string, outcome: string) {
    await wordBox(page).fill(word);
    await page.keyboard.press("Enter");
    await expect(verdictOf(page)).toHaveText(`${word.toLowerCase()}: ${outcome}`);
  }

  test("each typed word gets its points or its reason", async ({ page }) => {
    await startRound(page);
    await enter(page, "strange", "5 points");
    await enter(page, "STRANGE", "already found");
    await enter(page, "at", "too short, as words need 3 letters");
    await enter(page, "latg", "not in the dictionary");
    await enter(page, "zebra", "not on the board");
    await expect(totals(page)).toHaveText("5 points 1 word");
    await expect(page.locator(".rejected")).toHaveCount(3);
  });

  test("a word is dragged, tapped or picked out by keyboard", async ({ page }) => {
    await startRound(page);
    await drag(page, [0, 0], [1, 1], [0, 2], [0, 3], [0, 2], [1, 2]);
    await expect(verdictOf(page)).toHaveText("part: 1 point");

    for (const col of [0, 1, 2]) await tileAt(page, [2, col]).click();
    await press(page, "Enter");
    await expect(verdictOf(page)).toHaveText("sin: 1 point");

    await tileAt(page, [0, 0]).focus();
    for (const key of ["Space", "ArrowRight", "Space", "ArrowDown", "Space", "Enter"]) await page.keyboard.press(key);
    await expect(verdictOf(page)).toHaveText("pea: 1 point");
  });

  test("the Enter button keeps its colour, and leaves the focus in the word's box", async ({ page }) => {
    await startRound(page);
    const colour = await buttonOf(page, "Enter").evaluate((button) => getComputedStyle(button).backgroundColor);
    await page.keyboard.type("plate");
    await press(page, "Enter");
    await expect(verdictOf(page)).toHaveText("plate: 2 points");
    await expect(buttonOf(page, "Enter")).toHaveCSS("background-color", colour);
    await expect(wordBox(page)).toBeFocused();
  });

  test("a finished board can be played again", async ({ page }) => {
    await startRound(page);
    await enter(page, "strange", "5 points");
    await press(page, "Finish");
    await press(page, "Play again");
    await press(page, "Erase and play");
    await expect(buttonOf(page, "Start")).toBeVisible();
    await page.reload();
    await startRound(page);
    await expect(page.getByRole("timer")).toHaveText("3:00");
    await enter(page, "strange", "5 points");
  });

  test("the board of the day is the same for everyone, and another the next day", async ({ page, browser, site }) => {
    async function todaysBoard(player: Page, day: string): Promise<string> {
      await press(player, "Board of the day");
      await expect(totals(player)).toHaveText(`The board of ${day}`);
      await startRound(player);
      await press(player, "Finish");
      return boardText(player);
    }
    const first = await todaysBoard(page, "1 January");

    const abroad = await browser.newPage({ timezoneId: "America/Los_Angeles", locale: "en-US" });
    await abroad.clock.setFixedTime(START + 3_600_000);
    await abroad.goto(site + linkOf("play", { ...BOARD, game: "big", minutes: 1 }));
    expect(await todaysBoard(abroad, "1 January")).toBe(first);
    await abroad.clock.setFixedTime(START + 86_400_000);
    expect(await todaysBoard(abroad, "2 January")).not.toBe(first);
    await abroad.close();
  });

  test("a reload keeps the round, and its end shows the missed words", async ({ page }) => {
    await startRound(page);
    await enter(page, "strange", "5 points");
    await page.clock.setFixedTime(START + 60_000);
    await page.reload();
    await expect(page.getByRole("timer")).toHaveText("2:00");
    await expect(totals(page)).toHaveText("5 points 1 word");
    expect(await boardText(page)).toBe(BOARD.grid);

    await page.clock.setFixedTime(START + 180_000);
    const missed = (name: string) =>
      page.getByRole("group", { name: "Everyday words" }).getByText(name, { exact: true });
    await missed("plate").click();
    await expect(page.locator(".lit")).toHaveCount(5);
    await expect(missed("strange")).toHaveCount(0);
    await expect(wordBox(page)).toBeHidden();
  });

  test("a new board suits the game, and stays hidden until the start", async ({ page }) => {
    await page.getByLabel("Game").selectOption("big");
    await expect(page.locator(".tile")).toHaveText(Array<string>(25).fill(""));
    await startRound(page);
    await press(page, "Finish");
    await expect(page.getByRole("group", { name: "Everyday words" }).getByRole("option").nth(79)).toBeAttached();
  });
});

test.describe("a word search", () => {
  test("is played by dragging, tapping and keyboard, and outlasts a reload", async ({ page }) => {
    await page.goto(linkOf("play", PUZZLE));
    await expect(totals(page)).toContainText("0 of 3 found");
    await drag(page, [1, 0], [1, 3]);
    await expect(verdictOf(page)).toHaveText("That is not one of the words.");
    await drag(page, [1, 2], [3, 0]);
    await expect(verdictOf(page)).toHaveText("fat: found");
    await tileAt(page, [0, 0]).click();
    await tileAt(page, [0, 3]).click();
    await expect(verdictOf(page)).toHaveText("this: found");

    await page.reload();
    await expect(page.locator(".ring")).toHaveCount(2);
    await tileAt(page, [0, 0]).focus();
    for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(verdictOf(page)).toHaveText("You found them all!");
  });

  test("takes the ring that is drawn, though the cursor is a cell off its end", async ({ page }) => {
    await page.goto(linkOf("play", PUZZLE));
    await tileAt(page, [0, 0]).focus();
    for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) {
      await page.keyboard.press(key);
    }
    await expect(verdictOf(page)).toHaveText("this: found");
  });

  test("can be played again once it is done", async ({ page }) => {
    await page.goto(linkOf("play", { ...PUZZLE, words: ["this"] }));
    await drag(page, [0, 0], [0, 3]);
    await press(page, "Play again");
    await press(page, "Keep my words");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(totals(page)).toContainText("1 of 1 found");
    await press(page, "Play again");
    await press(page, "Erase and play");
    await expect(totals(page)).toContainText("0 of 1 found");
  });

  test("is the last one asked for, though an earlier one was still being made", async ({ page, context }) => {
    const held = new Promise<Route>((hold) => void context.route("**/*.wasm", hold));
    await page.goto("#play");
    await chooseKind(page, "Word search");
    await page.getByLabel("Theme").selectOption("Music");
    await press(page, "New puzzle");
    await (await held).continue();
    await expect(totals(page)).toHaveText("Music 0 of 12 found");
  });

  test("is made afresh on a theme", async ({ page }) => {
    await page.goto("#play");
    await chooseKind(page, "Word search");
    await expect(totals(page)).toHaveText("Space 0 of 12 found");
    await page.getByLabel("Theme").selectOption("Music");
    await press(page, "New puzzle");
    await expect(page.getByRole("list", { name: "Words to find" })).toContainText("banjo");
  });
});

test("a damaged save gives way to a new game", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("lexigrid.v1.play", "{");
    localStorage.setItem("lexigrid.v1.boggle", '{"grid": [["A"], []], "game": "classic", "guesses": 7}');
  });
  await page.goto("#play");
  await startRound(page);
  expect(await boardText(page)).toMatch(/^(\w+ \w+ \w+ \w+\/?){4}$/);
});
