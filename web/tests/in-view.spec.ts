// Answers and messages appear where the user is looking.
import { BOARD, errorOf, expect, linkOf, noteOf, PHONE, press, test, totals, WHOLLY } from "./fixtures.js";

test.use(PHONE);

test("the whole board stays in view while words are tapped or stepped through", async ({ page }) => {
  const words = page.getByRole("listbox").getByRole("option");
  await page.goto(linkOf("solve", BOARD));
  await words.nth(300).tap();
  await expect(page.getByRole("grid")).toBeInViewport(WHOLLY);

  await press(page, "Next word");
  await expect(words.nth(301)).toHaveAttribute("aria-selected", "true");
  await expect(words.nth(301)).toBeInViewport();
  await expect(page.locator(".lit")).toHaveCount((await words.nth(301).locator("bdi").innerText()).length);
  await press(page, "Previous word");
  await expect(words.nth(300)).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("grid")).toBeInViewport(WHOLLY);
});

test("errors and notes are on screen, however far the page is scrolled", async ({ page }) => {
  await page.goto("#solve");
  await page.getByLabel("Rows").fill("99");
  await expect(errorOf(page)).toContainText("1 to 60");
  await expect(errorOf(page)).toBeInViewport(WHOLLY);

  await page.getByText("Enter the grid as text").click();
  await page.getByRole("textbox", { name: "Grid as text" }).fill("abcd\nefg");
  await press(page, "Read it");
  await expect(errorOf(page)).toContainText("Line 2");
  await expect(errorOf(page)).toBeInViewport(WHOLLY);

  await page.goto("#make");
  await expect(totals(page)).toContainText("12 words");
  await press(page, "Copy link");
  await expect(noteOf(page)).toBeInViewport(WHOLLY);
  await page.getByLabel("Size").fill("huge");
  await expect(errorOf(page)).toContainText("huge");
  await expect(errorOf(page)).toBeInViewport(WHOLLY);
});
