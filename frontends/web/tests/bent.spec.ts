// Strands and snakes, on a phone.
import type { Page } from "@playwright/test";
import type { Cell } from "../package/types.js";
import {
  chooseKind,
  copyLink,
  drag,
  expect,
  expectBoard,
  linkOf,
  openFile,
  paste,
  PHONE,
  press,
  swipe,
  test,
  tileAt,
  totals,
  verdictOf,
  WHOLLY,
} from "./fixtures.js";

test.use(PHONE);

const shoot = (page: Page, name: string) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });
const answersOf = (page: Page) => page.getByRole("list", { name: "Answers" }).getByRole("listitem");

/** "00 01" is the first two tiles. */
const path = (cells: string) => cells.split(" ").map((cell): Cell => [Number(cell[0]), Number(cell[1])]);

const STRANDS = {
  kind: "strands",
  grid: "O R C H/D R A E/P E L M/A R I .",
  hideWords: true,
  words: ["orchard", "pear", "lime"],
  spangram: "orchard",
};

test("Solve gives a Strands board away a word at a time, and takes a refusal", async ({ page }) => {
  await page.goto("#solve");
  await chooseKind(page, "Strands");
  await expect(totals(page)).toHaveText("7 answers");
  await expect(answersOf(page)).toHaveCount(0);
  await press(page, "Hint");
  await expect(page.locator(".hinted")).toHaveCount(9);
  await press(page, "Reveal a word");
  await expect(answersOf(page)).toHaveText(["croissant"]);
  await press(page, "Hint");
  await expect(page.getByRole("grid")).toBeInViewport(WHOLLY);
  await shoot(page, "solve-one");
  await press(page, "All");
  await expect(answersOf(page).last()).toHaveText("baked goods spangram");
  await shoot(page, "solve-all");
  await press(page, "The game refused “scone”");
  await expect(totals(page)).not.toHaveText(/Answers|7 of 7/);
  await press(page, "All");
  await expect(answersOf(page).filter({ hasText: /^scone$/ })).toHaveCount(0);
  await page.reload();
  await expect(page.getByLabel("Words refused")).toHaveValue("scone");
});

test("a pasted board is solved as Strands, with the words that the player has", async ({ page }) => {
  await page.goto("#solve");
  await chooseKind(page, "Strands");
  await paste(tileAt(page, [0, 0]), "LAMP\nDESK");
  await expectBoard(page, "L A M P/D E S K");
  await page.getByLabel("Words you have", { exact: true }).fill("desk");
  await expect(answersOf(page)).toContainText(["desk"]);
  await page.getByLabel("Words you have", { exact: true }).fill("zebra");
  await expect(page.getByText("cannot be traced")).toBeVisible();
});

test("a picture of eight rows of six is taken for Strands", async ({ page, context }) => {
  const screen = await context.newPage();
  const letters = Array.from("BAUFFIKMENSNECRFOCDIOFAWGSLEELOSABAGOTNETESDLZPR", (letter) => `<span>${letter}</span>`);
  const style = "display: grid; grid: repeat(8, 54px) / repeat(6, 56px); place-items: center; font: 24px sans-serif";
  await screen.setContent(`<h2>Today's theme</h2><div style="${style}">${letters.join("")}</div>`);
  const buffer = await screen.screenshot();
  await page.goto("#solve");
  await page.getByLabel("Photo").setInputFiles({ name: "screen.png", mimeType: "image/png", buffer });
  await expect(totals(page)).toHaveText("7 answers");
  await shoot(page, "picture");
});

test("a friend plays Strands by dragging, tapping and keys", async ({ page }) => {
  await page.goto(linkOf("play", STRANDS));
  await expect(totals(page)).toContainText("0 of 3 found");
  await swipe(page, ...path("20 21 30 31"));
  await expect(verdictOf(page)).toHaveText("pear: found");
  await drag(page, ...path("00 01 02"));
  await expect(verdictOf(page)).toHaveText("That is not one of the words.");
  await press(page, "Hint");
  await expect(page.locator(".hinted")).toHaveCount(4);
  for (const cell of path("00 01 02 03 12 11 10")) await tileAt(page, cell).tap();
  await expect(verdictOf(page)).toHaveText("orchard: the spangram!");
  await tileAt(page, [2, 2]).focus();
  for (const key of "Space ArrowDown Space ArrowUp ArrowRight Space ArrowUp Space".split(" "))
    await page.keyboard.press(key);
  await expect(verdictOf(page)).toHaveText("You found them all!");
  await page.reload();
  await expect(page.locator(".ribbon")).toHaveCount(3);
});

test("Play makes Strands in each language", async ({ page }) => {
  await page.goto("#play");
  await chooseKind(page, "Strands");
  await expect(page.locator(".tile")).toHaveCount(48);
  await press(page, "Hint");
  await shoot(page, "play-strands");
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  await press(page, "New puzzle");
  await expect(totals(page)).toContainText("Weltall");
});

for (const [kind, name] of [
  ["snake", "Snaking word search"],
  ["strands", "Strands"],
] as const) {
  test(`${name} is made, played from its link, and solved from its file`, async ({ page }) => {
    await page.goto("#make");
    await page.getByRole("combobox", { name: "Puzzle" }).selectOption(kind);
    await expect(page.getByRole("img", { name: "Key" })).toBeVisible();
    await expect(page.getByRole("group", { name: "Pages" })).toHaveAttribute("aria-busy", "false");
    await shoot(page, `make-${kind}`);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "JSON" }).click();
    const json = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
    const { words } = JSON.parse(json) as { words: { path: Cell[] }[] };
    await page.goto(await copyLink(page));
    await expect(totals(page)).toContainText(`0 of ${words.length} found`);
    for (const word of words.slice(1)) await drag(page, ...word.path);
    await expect(totals(page)).toContainText(`${words.length - 1} of ${words.length} found`);
    await shoot(page, `played-${kind}`);

    await page.goto("#solve");
    await openFile(page, "Open a file", "saved.json", json);
    await expect(page.locator(".ribbon")).toHaveCount(words.length);
    await shoot(page, `solved-${kind}`);
  });
}
