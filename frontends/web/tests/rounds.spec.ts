// Nothing comes between a player and the clock.
import type { BrowserContext } from "@playwright/test";
import {
  BOARD,
  buttonOf,
  errorOf,
  expect,
  guess,
  linkOf,
  PHONE,
  press,
  test,
  totals,
  verdictOf,
  WHOLLY,
  wordBox,
} from "./fixtures.js";

/** Holds a language's words back, until the function that is returned is called. */
async function stall(context: BrowserContext, lang: string): Promise<() => void> {
  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route(`**/${lang}.words`, (route) => released.then(() => route.continue()));
  return release;
}

test("the keyboard plays on after a reload and after Copy link, and Enter does not undo Finish", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto(linkOf("play", BOARD));
  await press(page, "Start");
  await expect(wordBox(page)).toBeFocused();
  await page.reload();
  await expect(page.getByRole("timer")).toBeVisible();
  await page.keyboard.type("strange\n");
  await expect(verdictOf(page)).toHaveText("strange: 5 points");
  await press(page, "Copy link");
  await expect(page.getByText("Link copied.")).toBeVisible();
  await page.keyboard.type("plate\n");
  await expect(verdictOf(page)).toHaveText("plate: 2 points");

  await press(page, "Finish");
  await expect(buttonOf(page, "Next word")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".lit").first()).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the clock waits for a link's language", async ({ page, context }) => {
  const release = await stall(context, "fr");
  await page.goto(linkOf("play", { ...BOARD, lang: "fr" }));
  await press(page, "Start");
  await expect(page.getByText("Working…")).toBeVisible();
  await expect(page.getByRole("timer")).toBeHidden();
  release();
  await expect(page.getByRole("timer")).toBeVisible();
});

test("a board that starts with a hole can be played in another language", async ({ page }) => {
  await page.goto(linkOf("play", { kind: "boggle", grid: ". A M/E I S", lang: "fr" }));
  await press(page, "Start");
  await guess(page, "amie");
  await expect(verdictOf(page)).toHaveText("amie: 1 point");
});

test("a language that does not arrive leaves the menu on the board's", async ({ page, context }) => {
  await context.route("**/fr.words", (route) => route.abort());
  await page.goto("#play");
  await expect(buttonOf(page, "Start")).toBeEnabled();
  await page.getByLabel("Language").selectOption("fr");
  await expect(errorOf(page)).toContainText("French");
  await expect(page.getByLabel("Language")).toHaveValue("en");
});

test("a stalled language does not hold English up", async ({ page, context }) => {
  await stall(context, "fr");
  await page.goto("#play");
  await expect(buttonOf(page, "Start")).toBeEnabled();
  for (const lang of ["fr", "en"]) await page.getByLabel("Language").selectOption(lang);
  await press(page, "Start");
  await guess(page, "zzz");

  await page.goto(linkOf("solve", { ...BOARD, lang: "fr" }));
  await expect(page.getByText("Working…")).toBeVisible();
  await page.getByLabel("Language").selectOption("en");
  await expect(totals(page)).toContainText("points");
});

test("a blocked word is not said to be missing from the dictionary", async ({ page }) => {
  await page.goto(linkOf("play", { kind: "boggle", grid: "S H/T I" }));
  await press(page, "Start");
  await guess(page, "shit");
  await expect(verdictOf(page)).toContainText("not allowed");
});

test.describe("on a phone,", () => {
  test.use(PHONE);

  test("a double tap on Start selects no tile", async ({ page }) => {
    await page.goto(linkOf("play", BOARD));
    await expect(buttonOf(page, "Start")).toBeEnabled();
    const { x = 0, y = 0, height = 0 } = (await buttonOf(page, "Start").boundingBox()) ?? {};
    await page.clock.install();
    await page.touchscreen.tap(x + 20, y + height / 4);
    await page.getByRole("timer").waitFor();
    await page.touchscreen.tap(x + 20, y + height / 4);
    await expect(wordBox(page)).toHaveValue("");
  });

  test("the terms are in sight before a round, and the missed words after it", async ({ page }) => {
    await page.goto("#play");
    for (const name of ["Game", "Time", "Language"])
      await expect(page.getByRole("combobox", { name })).toBeInViewport(WHOLLY);
    await page.goto(linkOf("play", BOARD));
    await press(page, "Start");
    for (const word of "strange plate rents sine late rate gate tern nets rest".split(" ")) await guess(page, word);
    await press(page, "Finish");
    await expect(page.getByRole("listbox").getByRole("option").first()).toBeInViewport(WHOLLY);
    await expect(buttonOf(page, "Share")).toBeInViewport(WHOLLY);
  });
});
