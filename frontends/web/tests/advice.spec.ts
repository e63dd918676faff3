// What Make says names the controls that it has, and offers to do what it advises.
import { buttonOf, errorOf, expect, noteOf, openFile, PHONE, press, screens, test, totals } from "./fixtures.js";

test.use(PHONE);

test.beforeEach(({ page }) => page.goto("#make"));

test("a button leaves out a word that is too long, which is then said once", async ({ page }) => {
  await page.getByLabel("Words, one a line").fill("cat, dog, hippopotamus");
  await page.getByLabel("Size").fill("5x5");
  await expect(errorOf(page)).toContainText("hippopotamus");
  await press(page, "Leave out words that do not fit");
  await expect(totals(page)).toHaveText("2 words 5 × 5");
  await expect(noteOf(page).filter({ hasText: "hippopotamus" })).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Options in force" })).toContainText("Leave out");
});

test("a bad trim is blamed on its own field, which a button brings out", async ({ page }) => {
  await page.getByText("More options").click();
  await page.getByLabel("Another trim").fill("huge");
  await page.reload();
  await expect(errorOf(page)).toContainText("“Another trim”");
  await press(page, "Show “Another trim”");
  await expect(page.getByRole("textbox", { name: "Another trim" })).toBeFocused();
});

test("a spreadsheet that could be read two ways has a button for each", async ({ page }) => {
  await openFile(page, "Open a spreadsheet", "themes.csv", "PETS,CAT,HORSE\nFRUIT,FIG,BANANA\nTREES,ELM,OAK\n");
  await expect(buttonOf(page, "Layout: A theme to a column")).toBeVisible();
  await press(page, "Layout: A theme to a row");
  await expect(totals(page)).toContainText("3 puzzles");
});

test("notes take little of a phone's screen until they are unfolded", async ({ page }) => {
  await page.getByLabel("Words, one a line").fill("# Insects\nant\nants\nbee\nbee\nbeetle\nlevel");
  await expect(noteOf(page).nth(1)).toBeAttached();
  const height = async () => (await page.locator(".toast:has(.note)").boundingBox())?.height ?? 0;
  const folded = await height();
  expect(folded).toBeLessThan(screens["a phone"].height / 8);
  await press(page, "Show all");
  expect(await height()).toBeGreaterThan(folded);
});

test("a size is taken as people type it", async ({ page }) => {
  for (const [typed, shown] of Object.entries({ "15*15": "15 × 15", "14\u044516": "14 × 16" })) {
    await page.getByLabel("Size").fill(typed);
    await expect(totals(page)).toContainText(shown);
  }
});

test("a pointed Hebrew letter is played at a plain one's size", async ({ page }) => {
  await page.getByLabel("Language").selectOption("he");
  await page.getByLabel("Words, one a line").fill("שָׁלוֹם, בַּיִת");
  await expect(totals(page)).toContainText("2 words");
  await press(page, "Play it");
  await expect(totals(page)).toContainText("0 of 2 found");
  const sizes = await page
    .locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).fontSize));
  expect(new Set(sizes).size).toBe(1);
});
