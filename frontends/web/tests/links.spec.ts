import type { Page } from "@playwright/test";
import {
  BOARD,
  boardText,
  chooseKind,
  copyLink,
  errorOf,
  expect,
  linkOf,
  openFile,
  paste,
  press,
  PUZZLE,
  startRound,
  test,
  tileAt,
  totals,
  wordOf,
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

test.describe("a sender's dictionary", () => {
  const excerpt = { name: "theirs.txt", words: ["cat", "tea"] };
  const link = linkOf("solve", { kind: "boggle", grid: "C A T X/X X E X/X X X X/X X X X", dictionary: excerpt });
  const menuOf = (page: Page) => page.getByRole("combobox", { name: "Dictionary" });

  test("is not used for the receiver's own boards, nor sent on with them", async ({ page, browser }) => {
    await page.goto(link);
    await expect(totals(page)).toHaveText("2 words 2 points");
    await press(page, "Clear");
    await page.keyboard.type("perslatgsineters");
    await expect(totals(page)).toContainText("1,198 words");
    await page.reload();
    await expect(totals(page)).toContainText("1,198 words");
    await expect(menuOf(page)).toHaveValue("english");

    const other = await browser.newPage();
    await other.goto(await copyLink(page));
    await expect(totals(other)).toContainText("1,198 words");
    await other.close();

    await press(page, "Undo");
    await expect(totals(page)).toHaveText("2 words 2 points");
    await expect(menuOf(page)).toHaveValue("sent");
  });

  test("gives way to the receiver's own at another tile, kind or rule, and comes back", async ({ page }) => {
    await page.goto("#solve");
    await menuOf(page).selectOption("own");
    await openFile(page, "Choose a dictionary", "mine.txt", "cats\nspar\n");
    await expect(wordOf(page, "spar")).toBeVisible();
    await page.goto(link);
    await tileAt(page, [0, 3]).press("s");
    await expect(wordOf(page, "cats")).toBeVisible();
    await expect(menuOf(page)).toHaveValue("own");
    await tileAt(page, [0, 3]).press("x");
    await expect(wordOf(page, "tea")).toBeVisible();

    await chooseKind(page, "Word search");
    await expect(menuOf(page)).toHaveValue("own");
    await chooseKind(page, "Boggle");
    await expect(menuOf(page)).toHaveValue("sent");
    await page.getByLabel("Game").selectOption("wordhunt");
    await expect(menuOf(page)).toHaveValue("own");
  });

  const saved = {
    "kept for the sender's board": ["CATX/XXEX/XXXX/XXXX", "2 words"],
    "dropped for another": ["PERS/LATG/SINE/TERS", "1,198 words"],
  };
  for (const [fate, [rows = "", answer = ""]] of Object.entries(saved)) {
    test(`that release 1.1 saved is ${fate}`, async ({ page }) => {
      const sheet = (text: string) => ({
        tiles: text.split("/").map((row) => Array.from(row)),
        rows: 4,
        cols: 4,
        words: "",
      });
      const rules = { kind: "boggle", game: "classic", lang: "en", foldAccents: false, order: "length", text: "" };
      const sheets = { boggle: sheet(rows), search: sheet("THIS/WATS/OAHG/FGDT") };
      const state = JSON.stringify({ ...rules, ...sheets, dictionary: "sent", sent: excerpt, own: null });
      await page.addInitScript((text) => localStorage.setItem("lexigrid.v1.solve", text), state);
      await page.goto("#solve");
      await expect(totals(page)).toContainText(answer);
      await paste(tileAt(page, [0, 0]), "pers/latg/sine/ters");
      await expect(totals(page)).toContainText("1,198 words");
    });
  }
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
  await startRound(page);
  const other = await browser.newPage();
  await other.clock.setFixedTime(0);
  await other.goto(await copyLink(page));
  await startRound(other);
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
