// Make's sheets and books, as files.
import { execFileSync } from "node:child_process";
import { errorOf, expect, openFile, press, test, totals } from "./fixtures.js";
import { download, infoOf, pagesOf, puzzleOf, saved, tableOf } from "./saving.js";

const TITLE = "<b>Pets</b> & (more)";
const THEMES = "Pets,cat,horse,rabbit\nFruit,fig,banana,plum\nTrees,elm,oak,willow\n";

test.beforeEach(async ({ page }) => {
  await page.goto("#make");
  await page.getByLabel("Words, one a line").fill("cat\ngoldfish\nice cream");
  await page.getByLabel("Title").fill(TITLE);
});

test("a PDF has the paper's size and real text, and its library is fetched only then", async ({ page, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url()));
  await page.reload();
  await page.getByLabel("Paper").selectOption("6x9");
  const { grid } = await puzzleOf(page);
  expect(fetched.join()).not.toMatch(/pdf|noto/);

  const input = await saved(page, "Save PDF");
  expect(infoOf(input)).toContain("432 x 648");
  const [sheet, key] = pagesOf(input);
  for (const text of [TITLE, "goldfish", "ice cream"]) expect(sheet).toContain(text);
  expect(key).toContain("Answer key");
  const inRows = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
  expect(inRows.replace(/\s/g, "")).toContain(grid.flat().join(""));
  expect(execFileSync("pdffonts", ["-"], { input, encoding: "utf8" })).not.toMatch(/ no +(yes|no) +(yes|no) /);
});

for (const [lang, title, words] of [
  ["he", "חיות (3) בבית", ["חתול", "ארנב", "דג זהב"]],
  ["ru", "Звери", ["кошка", "ёжик"]],
  ["el", "Ζώα", ["γάτα", "σκύλος"]],
  ["pl", "Zwierzęta", ["żółw", "łoś"]],
] as const) {
  test(`a PDF is written in ${lang}`, async ({ page }) => {
    await page.getByLabel("Language").selectOption(lang);
    await page.getByLabel("Title").fill(title);
    await page.getByLabel("Words, one a line").fill(words.join("\n"));
    const [sheet] = pagesOf(await saved(page, "Save PDF"));
    for (const word of words.join(" ").split(" ")) expect(sheet).toContain(word);
  });
}

test("a PDF is written in Arabic, which has no record of its own", async ({ page }) => {
  const words = ["قطة", "حصان", "أرنب", "سمك ذهبي"];
  await page.getByLabel("Title").fill("حيوانات (3) البيت");
  await page.getByLabel("Words, one a line").fill(words.join("\n"));
  await expect(totals(page)).toContainText("4 words");
  const [sheet] = pagesOf(await saved(page, "Save PDF"));
  for (const word of ["حيوانات", ...words.join(" ").split(" ")]) expect(sheet).toContain(word);
});

test("a letter that the PDF's typeface lacks is named, and never left out", async ({ page }) => {
  await page.getByLabel("Title").fill("猫 and cats");
  await press(page, "Save PDF");
  await expect(errorOf(page)).toContainText("no “猫”. Press Print");
});

test("Word gets the grid as a table, and a picture is fit to print", async ({ page }) => {
  const { grid } = await puzzleOf(page);
  expect(tableOf(await saved(page, "Word"))).toEqual(grid);
  const png = await saved(page, "Puzzle PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([2480, 3508]);
});

test("the grid is copied as a table", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  const { grid } = await puzzleOf(page);
  await press(page, "Copy as table");
  const cells = await page.evaluate(async () => {
    const html = await (await (await navigator.clipboard.read())[0]?.getType("text/html"))?.text();
    const rows = new DOMParser().parseFromString(html ?? "", "text/html").querySelectorAll("tr");
    return Array.from(rows, (row) => Array.from(row.cells, (cell) => cell.textContent));
  });
  expect(cells).toEqual(grid);
});

test("a book gets its front pages, and a cover with a spine for its page count", async ({ page }) => {
  await openFile(page, "Open a spreadsheet", "themes.csv", THEMES);
  await page.getByLabel("Book title").fill("Trio");
  await page.getByLabel("Author").fill("A Publisher");
  await page.getByRole("combobox", { name: "Paper" }).selectOption("6x9");
  await page.getByText("Front pages").click();
  await page.getByLabel("Copyright").fill("© 2027 A Publisher");
  await page.getByLabel("Introduction").fill("# Welcome\n\nTake a pencil.");
  const pages = pagesOf(await saved(page, "Save PDF"));
  expect(pages[1]).toContain("© 2027 A Publisher");
  expect(pages.join()).toContain("Take a pencil.");

  await page.getByText("Cover", { exact: true }).click();
  await expect(page.getByRole("img", { name: "Cover" })).toBeVisible();
  const cover = await saved(page, "Cover PDF");
  expect(pagesOf(cover)).toEqual([expect.stringMatching(/Trio[^]*A Publisher/i)]);
  const [, width, height] = /([\d.]+) x ([\d.]+) pts/.exec(infoOf(cover)) ?? [];
  expect(Number(width)).toBeCloseTo(72 * (12.25 + 0.002252 * (pages.length + (pages.length % 2))), 1);
  expect(height).toBe("666");
});

test("a class gets a sheet at each level, and their keys on one page", async ({ page }) => {
  await page.getByLabel("Level").selectOption("all");
  await page.getByLabel("Keys per page").selectOption("4");
  await expect(totals(page)).toHaveText("3 puzzles 4 pages");
  const sizes = (await download(page, "JSON"))
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { grid: string[][] }).grid.flat().length);
  expect(new Set(sizes).size).toBe(3);
});

test("Boggle sheets are made, with their answers", async ({ page }) => {
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("boggle");
  await expect(page.getByLabel("Words, one a line")).toBeHidden();
  await page.getByLabel("Different copies").fill("2");
  await expect(totals(page)).toContainText("2 puzzles");
  expect(pagesOf(await saved(page, "Save PDF")).at(-1)).toMatch(/answer/i);
});

test("a topic's words replace one's own only when that is agreed", async ({ page }) => {
  await page.getByLabel("Or a topic").selectOption("ocean");
  await press(page, "Keep my words");
  await expect(page.getByLabel("Words, one a line")).toHaveValue(/goldfish/);
  await page.getByLabel("Or a topic").selectOption("ocean");
  await page.getByRole("dialog").getByRole("button", { name: /ocean/i }).click();
  await expect(page.getByLabel("Title")).toHaveValue(/ocean/i);
  await expect(totals(page)).toContainText(/\d\d words/);
});

test("a picture gives its shape to the grid", async ({ page }) => {
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 200 });
    canvas.getContext("2d")?.fill(new Path2D("M100 10L190 190H10Z"));
    return canvas.toDataURL().split(",")[1] ?? "";
  });
  await page.getByRole("combobox", { name: "Shape" }).selectOption("picture");
  await page
    .getByLabel("Choose a picture")
    .setInputFiles({ name: "peak.png", mimeType: "image/png", buffer: Buffer.from(png, "base64") });
  await expect(page.getByText("peak.png")).toBeVisible();
  const widths = (await puzzleOf(page)).grid.map((row) => row.filter((tile) => /\w/.test(tile)).length);
  expect(widths).toEqual([...widths].sort((a, b) => a - b));
  expect(widths.at(-1)).toBeGreaterThan(3 * (widths[0] ?? 0));
});
