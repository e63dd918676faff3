// Other boards, tiles and games, on a phone.
import type { Page } from "@playwright/test";
import { games } from "../package/table.js";
import {
  BOARD,
  boardText,
  copyLink,
  errorOf,
  expect,
  expectBoard,
  guess,
  linkOf,
  paste,
  PHONE,
  press,
  startRound,
  swipe,
  test,
  tileAt,
  totals,
  verdictOf,
  wordBox,
  wordOf,
} from "./fixtures.js";

test.use(PHONE);

const shoot = (page: Page, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });

for (const [game, { title }] of Object.entries(games)) {
  test(`a round of ${title} is rolled, played and scored`, async ({ page }) => {
    await page.goto("#play");
    await page.getByRole("combobox", { name: "Game" }).selectOption(game);
    await expect(page.locator(".terms")).toContainText(title);
    await startRound(page);
    await press(page, "Finish");
    const missed = page.getByRole("listbox").getByRole("option").first();
    const [word, points] = [await missed.locator("bdi").innerText(), await missed.locator("small").innerText()];
    await press(page, "Play again");
    await press(page, "Erase and play");
    await startRound(page);
    await guess(page, word);
    await expect(verdictOf(page)).toContainText(`${word}: ${Number(points).toLocaleString("en")} point`);
    await page.getByText("Hints").click();
    await expect(page.getByRole("table")).toBeVisible();
    await shoot(page, game);
  });
}

test("a finger follows a honeycomb", async ({ page }) => {
  await page.goto(linkOf("play", { ...BOARD, neighbours: "hex" }));
  await startRound(page);
  await swipe(page, [0, 2], [1, 1], [1, 2], [2, 3]);
  await expect(verdictOf(page)).toHaveText("rate: 1 point");
  await guess(page, "pat");
  await expect(verdictOf(page)).toHaveText("pat: not on the board");
  await page.getByText("Hints").click();
  await expect(page.getByRole("table")).toBeVisible();
  await shoot(page, "hex");
});

test("taps cross an edge that joins, and not a corner where there are four neighbours", async ({ page }) => {
  await page.goto(linkOf("play", { ...BOARD, neighbours: "four", wrap: true }));
  await startRound(page);
  await tileAt(page, [0, 0]).tap();
  await tileAt(page, [1, 1]).tap();
  await expect(wordBox(page)).toHaveValue("A");
  for (const cell of [
    [2, 0],
    [2, 3],
    [2, 2],
  ] as [number, number][])
    await tileAt(page, cell).tap();
  await expect(wordBox(page)).toHaveValue("SEN");
  await expect(page.locator(".arrow")).toHaveCount(3);
  await shoot(page, "wrapped");
});

test("a shaped board is rolled, and its link has its rules", async ({ page, context }) => {
  await page.goto("#play");
  await page.getByText("Other boards and values").click();
  await page.getByLabel("Neighbours").selectOption("hex");
  await page.getByLabel("Shape").selectOption("ring");
  await expect(page.locator(".hole")).toHaveCount(5);
  await startRound(page);
  await shoot(page, "ring");
  const friend = await context.newPage();
  await friend.goto(await copyLink(page));
  await expectBoard(friend, await boardText(page));
  await expect(friend.locator(".board")).toHaveAttribute("data-neighbours", "hex");
});

test("a round's hints count down, and Squaredle's leave out its bonus words", async ({ page }) => {
  await page.goto(linkOf("play", { kind: "boggle", grid: "L E/R A", game: "squaredle" }));
  await startRound(page);
  await page.getByText("Hints").click();
  await expect(page.locator(".helper")).toContainText("2 words to find, and");
  await guess(page, "lear");
  await expect(verdictOf(page)).toHaveText("lear: a bonus word, 4 points");
  for (const word of ["real", "earl"]) await guess(page, word);
  await expect(page.locator(".spent")).toHaveCount(4);
});

test("Wordament's tiles are typed, scored and linked to", async ({ page, context }) => {
  await page.goto(linkOf("solve", { ...BOARD, game: "wordament" }));
  await tileAt(page, [0, 0]).click();
  await page.keyboard.type("[re-]rasnoggo[u/m]l[a:7]wro[-ing]");
  await expectBoard(page, "Re- R A S/N O G G/O U/M L A/W R O -Ing");
  await page.getByLabel("Filter").fill("lugs");
  await wordOf(page, "lugs").click();
  await expect(page.locator(".chosen-word")).toContainText("29 points");
  await shoot(page, "tiles");
  const [link, score] = [await copyLink(page), await totals(page).innerText()];
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(totals(friend)).toHaveText(score, { useInnerText: true });
});

test("Solve gives hints in place of words", async ({ page }) => {
  await page.goto(linkOf("solve", { kind: "boggle", grid: "C A/X T", words: ["cat", "act", "tax"] }));
  await page.getByRole("radiogroup").getByText("Hints").click();
  await expect(totals(page)).toHaveText("3 words to find");
  await expect(page.getByRole("listbox")).toBeHidden();
  await page.getByLabel("Words you have found").fill("cat, tax");
  await expect(totals(page)).toHaveText("1 word to find");
  await expect(page.locator(".spent")).toHaveCount(1);
  await shoot(page, "hints");
});

test("a saved board's topology and a user's record are in force, and in view", async ({ page }) => {
  await page.goto("#solve");
  await paste(tileAt(page, [0, 0]), JSON.stringify({ format: 1, grid: ["ca", "xt"], neighbours: "four" }));
  await expect(page.getByLabel("Neighbours")).toHaveValue("four");
  await expect(page.getByLabel("Neighbours")).toBeVisible();
  await page.getByLabel("Words to look for").fill("cat, act");
  await page.getByLabel("Your own rules").fill('{"points": "3:50"}');
  await expect(totals(page)).toHaveText("1 word 50 points");
  await shoot(page, "record");
  await page.getByLabel("Your own rules").fill('{"points": 50}');
  await expect(errorOf(page)).toContainText("points");
});

test("a link to Ruzzle from before each language had its values still opens", async ({ page }) => {
  await page.goto(linkOf("solve", { kind: "boggle", grid: "K I/I W", game: "ruzzle", lang: "de", words: ["kiwi"] }));
  await expect(totals(page)).toHaveText("1 word 11 points");
  await page.getByLabel("Letter values").fill("");
  await expect(errorOf(page)).toContainText("give them with “Letter values”");
});
