// The board of the day, and a result to share.
import type { Page } from "@playwright/test";
import {
  BOARD,
  boardText,
  buttonOf,
  copyLink,
  expect,
  guess,
  linkOf,
  press,
  startRound,
  test,
  totals,
  verdictOf,
} from "./fixtures.js";

const CHRISTMAS = linkOf("play", { ...BOARD, day: "2026-12-25" });

async function playRound(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await startRound(page);
  await guess(page, "strange");
  await press(page, "Finish");
}

test("a result is shared through the system's sheet, with its day and limit and no word", async ({ page, browser }) => {
  await page.addInitScript(() => {
    navigator.share = (data) => {
      sessionStorage.setItem("sent", data?.text ?? "");
      return Promise.resolve();
    };
  });
  await playRound(page, CHRISTMAS);
  await expect(verdictOf(page)).toHaveText("The board of 25 December · 3 minutes");
  await press(page, "Share");
  const [name, score, link = "", ...rest] = (await page.evaluate(() => sessionStorage.getItem("sent") ?? "")).split(
    "\n",
  );
  expect([name, score, rest]).toEqual(["lexigrid · The board of 25 December · 3 minutes", "5 points · 1 word", []]);

  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.getByRole("heading", { name: "The board of 25 December" })).toBeVisible();
  await other.close();
});

test("without a share sheet, the result goes to the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playRound(page, linkOf("play", { ...BOARD, minutes: 10 }));
  await press(page, "Share");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^lexigrid · .* · 10 minutes\n5 points.*\nhttp\S+$/,
  );
});

test("past days keep their first round's result", async ({ page }) => {
  await playRound(page, CHRISTMAS);
  await press(page, "Play again");
  await press(page, "Erase and play");
  await startRound(page);
  for (const word of ["strange", "plate"]) await guess(page, word);
  await press(page, "Finish");
  await expect(verdictOf(page)).toContainText("played again");

  await page.goto(linkOf("play", { ...BOARD, grid: "C A T S/X X X X/X X X X/X X X X", day: "2026-12-26" }));
  await startRound(page);
  await press(page, "Finish");
  await page.reload();
  await page.getByText("Past days").click();
  await expect(page.locator(".past-days li")).toHaveText([
    "26 December: 0 points · 0 words",
    "25 December: 5 points · 1 word",
  ]);
});

test("a round with more time does not pass for the day's", async ({ page }) => {
  await playRound(page, linkOf("play", { ...BOARD, day: "2026-12-25", minutes: 10 }));
  await expect(verdictOf(page)).toContainText("10 minutes");
  await expect(page.getByText(/25 December|Past days/)).toHaveCount(0);
});

test("the day's board follows the language, and leaves the player's game and time", async ({ page, browser }) => {
  await page.goto("#play");
  await page.getByLabel("Game").selectOption("big");
  await page.getByRole("combobox", { name: "Time" }).selectOption("10");
  await press(page, "Board of the day");
  await expect(page.getByText(/· 3 minutes · English/)).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Time" })).toBeHidden();
  await page.getByLabel("Language").selectOption("sv");
  await expect(page.getByText(/· 3 minutes · Swedish/)).toBeVisible();

  const other = await browser.newPage();
  await other.goto(new URL("#play", page.url()).href);
  await other.getByLabel("Language").selectOption("sv");
  await press(other, "Board of the day");
  await expect(totals(other).first()).toContainText("The board of");
  expect(await copyLink(other)).toBe(await copyLink(page));
  await other.close();

  await press(page, "New board");
  await expect(page.getByText(/· 10 minutes · Swedish/)).toBeVisible();
  await buttonOf(page, "Start").click();
  await expect.poll(async () => (await boardText(page)).split("/").length).toBe(5);
});

test("the browser is asked to keep its storage once a round has been played", async ({ page }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = () => Promise.resolve(Boolean((document.title = "asked")))),
  );
  await page.goto(CHRISTMAS);
  await startRound(page);
  await expect(page).not.toHaveTitle("asked");
  await press(page, "Finish");
  await expect(page).toHaveTitle("asked");
});
