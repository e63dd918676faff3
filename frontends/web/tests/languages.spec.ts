import {
  BOARD,
  boardText,
  chooseKind,
  copyLink,
  errorOf,
  expect,
  linkOf,
  paste,
  press,
  startRound,
  test,
  tileAt,
  totals,
} from "./fixtures.js";

test("Solve fetches a language's words only when they are needed, and a link carries the language", async ({
  page,
  context,
}) => {
  const lists: string[] = [];
  context.on("request", (request) => lists.push(...(/\w+\.words$/.exec(request.url()) ?? [])));
  await page.goto("#solve");
  await paste(tileAt(page, [0, 0]), "KÄ/ES");
  await expect.poll(() => boardText(page)).toBe("K Ä/E S");
  expect(lists).toEqual([]);

  await page.getByLabel("Language").selectOption("de");
  await expect(page.getByRole("option", { name: "Käse", exact: true })).toBeVisible();
  await page.getByLabel("Game").selectOption("wordhunt");
  await expect(totals(page)).toContainText("00 points");
  expect(lists).toEqual(["de.words"]);

  const link = await copyLink(page);
  await page.getByLabel("Language").selectOption("en");
  await page.goto(link);
  await expect(page.getByRole("option", { name: "Käse", exact: true })).toBeVisible();
});

test("the largest lists are there", async ({ page }) => {
  for (const [lang, grid, word] of [
    ["pl", "Ż Ó/W Ł", "żółw"],
    ["ru", "К О/Т Ы", "коты"],
  ] as const) {
    await page.goto(linkOf("solve", { kind: "boggle", grid, lang }));
    await expect(page.getByRole("option", { name: word, exact: true })).toBeVisible();
  }
});

test("a list that does not arrive is explained", async ({ page, context }) => {
  await page.goto(linkOf("solve", BOARD));
  await expect(totals(page)).toContainText("words");

  await context.route("**/sv.words", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Language").selectOption("sv");
  await expect(errorOf(page)).toContainText("The Swedish words could not be loaded");
  await page.getByLabel("Game").selectOption("big");
  await expect(
    page
      .getByRole("option", { name: "glas", exact: true })
      .or(page.getByRole("option", { name: "sten", exact: true }))
      .first(),
  ).toBeVisible();
});

test("a round is judged in its language, and never lists a rude word", async ({ page }) => {
  await page.goto(linkOf("play", { kind: "boggle", grid: "P U T/Ñ A O/I N S", lang: "es" }));
  await startRound(page);
  await page.getByRole("textbox", { name: "Your word" }).fill("niña");
  await press(page, "Enter");
  await expect(page.getByText("niña: 1 point")).toBeVisible();
  await press(page, "Finish");
  await expect(page.getByRole("option", { name: "pato", exact: true })).toBeVisible();
  await expect(page.getByRole("option", { name: "puta", exact: true })).toHaveCount(0);
});

test("Play deals both games in a language", async ({ page }) => {
  await page.goto("#play");
  await page.getByLabel("Language").selectOption("sv");
  await expect.poll(async () => page.evaluate(() => localStorage.getItem("lexigrid.v1.boggle"))).toContain('"sv"');
  await startRound(page);
  expect(await boardText(page)).toMatch(/^[A-ZÅÄÖ /]+$/);

  await chooseKind(page, "Word search");
  await page.getByLabel("Language").selectOption("fr");
  await press(page, "New puzzle");
  await expect(totals(page)).toHaveText("Espace 0 of 10 found");
  expect(await boardText(page)).toMatch(/^[A-Z /]+$/);
});
