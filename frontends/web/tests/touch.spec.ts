// Both games, played with a finger.
import {
  BOARD,
  buttonOf,
  expect,
  linkOf,
  PHONE,
  startRound,
  swipe,
  test,
  tileAt,
  totals,
  verdictOf,
  wordBox,
  zebraGrid,
} from "./fixtures.js";

test.use(PHONE);

test("a word is dragged in a grid of 20 columns", async ({ page }) => {
  const rows = zebraGrid(20).trim().split("\n");
  const grid = rows.map((row) => Array.from(row.toUpperCase()).join(" ")).join("/");
  await page.goto(linkOf("play", { kind: "search", grid, words: ["zebra"] }));
  await expect(totals(page)).toContainText("0 of 1 found");
  await swipe(page, [19, 15], [19, 17], [19, 19]);
  await expect(verdictOf(page)).toHaveText("You found them all!");
});

test("a stray tap is no part of the next drag, and can be cleared", async ({ page }) => {
  await page.goto(linkOf("play", BOARD));
  await startRound(page);
  await tileAt(page, [0, 1]).tap();
  await expect(wordBox(page)).toHaveValue("E");
  await swipe(page, [0, 0], [1, 1], [1, 2]);
  await expect(verdictOf(page)).toHaveText("pat: 1 point");

  for (const clear of [buttonOf(page, "Clear"), tileAt(page, [0, 1])]) {
    await tileAt(page, [0, 1]).tap();
    await expect(page.locator(".lit")).toHaveCount(1);
    await clear.tap();
    await expect(wordBox(page)).toHaveValue("");
    await expect(page.locator(".lit")).toHaveCount(0);
  }
});

test("a fast swipe takes the tiles that it passes over, but never a blank one", async ({ page }) => {
  await page.goto(linkOf("play", { ...BOARD, grid: BOARD.grid.replace("T G", "T .") }));
  await startRound(page);
  await swipe(page, [2, 0], [2, 3]);
  await expect(verdictOf(page)).toHaveText("sine: 1 point");
  await tileAt(page, [1, 3]).tap();
  await expect(page.locator(".lit")).toHaveCount(0);
  await swipe(page, [0, 0], [1, 1], [1, 3]);
  await expect(verdictOf(page)).toHaveText("pat: 1 point");
});

test("tapping Enter leaves the focus, and so the keyboard, in the word's box", async ({ page }) => {
  await page.goto(linkOf("play", BOARD));
  await startRound(page);
  await wordBox(page).fill("plate");
  await buttonOf(page, "Enter").tap();
  await expect(verdictOf(page)).toHaveText("plate: 2 points");
  await expect(wordBox(page)).toBeFocused();
});
