// Answers and messages appear where the user is looking.
import {
  BOARD,
  buttonOf,
  chooseKind,
  errorOf,
  expect,
  linkOf,
  noteOf,
  PHONE,
  press,
  startRound,
  test,
  totals,
  verdictOf,
  WHOLLY,
  wordBox,
} from "./fixtures.js";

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

test("the count of missing words stays in view while the others are stepped through", async ({ page }) => {
  await page.goto("#solve");
  await chooseKind(page, "Word search");
  await page.getByRole("listbox").getByRole("option").last().tap();
  await expect(page.getByText("1 missing")).toBeInViewport(WHOLLY);
});

// Magnifying leaves only part of the page to be seen, as a phone's keyboard does.
test("a verdict and a message come into the part of the page that can be seen", async ({ page, context }) => {
  const isSeen = (element: Element) => {
    const { top, left, bottom } = element.getBoundingClientRect();
    const { offsetTop, offsetLeft, height } = visualViewport as VisualViewport;
    return top > offsetTop - 1 && left > offsetLeft - 1 && bottom < offsetTop + height + 1;
  };
  await page.goto(linkOf("play", BOARD));
  await startRound(page);
  await wordBox(page).fill("strange");
  await (await context.newCDPSession(page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.6 });
  await page.locator("header").evaluate((header) => header.scrollIntoView());
  await page.locator("form").dispatchEvent("submit");
  await expect(verdictOf(page)).toHaveText("strange: 5 points");
  expect(await verdictOf(page).evaluate(isSeen)).toBe(true);

  await page.getByRole("link", { name: "Make" }).evaluate((link) => link.scrollIntoView());
  await buttonOf(page, "Copy link").dispatchEvent("click");
  await expect.poll(() => noteOf(page).evaluate(isSeen)).toBe(true);
});

test("the words to look for keep their place while a half-typed one is missing", async ({ page }) => {
  const words = page.getByLabel("Words to look for");
  await page.goto("#solve");
  await chooseKind(page, "Word search");
  await words.fill("mars");
  await expect(totals(page)).toHaveText("1 match");
  const place = await words.boundingBox();
  await words.fill("mars, plut");
  await expect(page.getByText("1 missing")).toBeVisible();
  expect(await words.boundingBox()).toEqual(place);
});

test("a note in Make that has been closed does not come back at every key", async ({ page }) => {
  await page.goto("#make");
  await page.getByLabel("Words, one a line").fill("# Insects\nant: Small and strong\nbee: Makes honey");
  await expect(noteOf(page)).toContainText("heading");
  await press(page, "Close");
  await page.getByLabel("Size").fill("9x9");
  await expect(totals(page)).toHaveText("2 words 9 × 9");
  await expect(noteOf(page)).toHaveCount(0);
});
