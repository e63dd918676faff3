import {
  BOARD,
  boardText,
  chooseKind,
  errorOf,
  expect,
  linkOf,
  paste,
  press,
  test,
  tileAt,
  totals,
} from "./fixtures.js";

test.beforeEach(async ({ page }) => {
  await page.goto(linkOf("solve", BOARD));
  await expect(totals(page)).toContainText("points");
});

test("typing moves on by itself, and results come as it goes", async ({ page }) => {
  await press(page, "Clear");
  await page.keyboard.type("cat");
  await expect(page.getByRole("option", { name: "cat", exact: true })).toBeVisible();
  await page.keyboard.type("s[th]q?[e:dl]x");
  await page.keyboard.press("Backspace");
  await expect.poll(() => boardText(page)).toBe("C A T S/Th Qu ? E/   /   ");
  await expect(page.getByRole("option", { name: "cats", exact: true })).toBeVisible();

  await page.reload();
  await expect.poll(() => boardText(page)).toBe("C A T S/Th Qu ? E/   /   ");
});

test("clearing can be undone, and shrinking loses nothing", async ({ page }) => {
  await press(page, "Clear");
  await press(page, "Undo");
  await page.getByLabel("Rows").fill("2");
  await expect.poll(() => boardText(page)).toBe("P E R S/L A T G");
  await page.getByLabel("Rows").fill("4");
  await expect.poll(() => boardText(page)).toBe(BOARD.grid);
});

test("a chosen word's path is drawn, by pointer or by keyboard", async ({ page }) => {
  await page.getByLabel("Words to look for").fill("strange, plate, pal");
  await expect(totals(page)).toHaveText("3 words 8 points");
  await page.getByRole("option", { name: "strange" }).click();
  await expect(page.locator(".lit")).toHaveCount(7);
  await expect(page.locator(".arrow")).toHaveCount(6);
  await page.keyboard.press("End");
  await expect(page.locator(".lit")).toHaveCount(3);
  await expect(tileAt(page, [0, 0])).toHaveClass(/first/);
});

test("results are filtered, and ordered by length or score", async ({ page }) => {
  const words = page.getByRole("listbox").locator("bdi");
  await paste(tileAt(page, [0, 0]), "zap/ete");
  await page.getByLabel("Game").selectOption("ruzzle");
  await page.getByLabel("Words to look for").fill("zap, pate, tea");
  await expect(words).toHaveText(["zap", "pate", "tea"]);
  await page.getByText("Length", { exact: true }).click();
  await expect(words).toHaveText(["pate", "tea", "zap"]);
  await page.getByLabel("Filter").fill("TE");
  await expect(words).toHaveText(["pate", "tea"]);
});

test("the dictionary is the built-in one, its everyday words, or a file", async ({ page }) => {
  const word = (name: string) => page.getByRole("option", { name, exact: true });
  await page.getByLabel("Filter").fill("plat");
  await expect(word("platen")).toBeVisible();
  await page.getByRole("combobox", { name: "Dictionary" }).selectOption("common");
  await expect(word("platen")).toHaveCount(0);
  await expect(word("plate")).toBeVisible();

  await page.getByRole("combobox", { name: "Dictionary" }).selectOption("own");
  const buffer = Buffer.from("pers\nlatg\nain't\n");
  await page.getByLabel("Choose a dictionary").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
  await expect(totals(page)).toHaveText("2 words 2 points");
  await expect(page.getByText("Skipped 1 entry")).toBeVisible();
});

test("a dropped word search has its words ringed and the missing ones named", async ({ page }) => {
  await chooseKind(page, "Word search");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['THIS\nWATS\nOAHG\nFGDT\n\nWords: this, fat, <q>cow</q>, "ox, yak"'], "puzzle.txt"));
    return data;
  });
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
  await expect(totals(page)).toHaveText("2 matches");
  await expect(page.locator(".missing li")).toHaveText(["<q>cow</q>", "ox, yak"]);
  await page.getByRole("option", { name: "fat" }).click();
  await expect(page.locator(".ring.chosen")).toHaveAttribute("transform", "translate(1.5 2.5) rotate(-45)");
});

test("a grid too large to draw is solved all the same", async ({ page }) => {
  await chooseKind(page, "Word search");
  const text = `${"x".repeat(200)}\n`.repeat(199) + `${"x".repeat(195)}zebra\n\nWords: zebra, lion`;
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByRole("option", { name: "zebra" }).click();
  await expect(page.getByText("runs from row 200, column 196 to row 200, column 200")).toBeVisible();
});

test("bad input is explained, and nothing typed is lost", async ({ page }) => {
  await paste(tileAt(page, [0, 0]), "abcd\nefg\nhijk");
  await expect(errorOf(page)).toContainText(/Line 2.*3.*4/);
  await expect(page.getByRole("textbox", { name: "Grid as text" })).toHaveValue("abcd\nefg\nhijk");
  expect(await boardText(page)).toBe(BOARD.grid);
  await expect(totals(page)).toContainText("points");

  const buffer = Buffer.from("PK\x03\x04\0\0\0\0");
  await page.getByLabel("Open a file").setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  await expect(errorOf(page)).toContainText("zip");

  await tileAt(page, [0, 0]).fill("$");
  await expect(errorOf(page)).toContainText("$");
  await tileAt(page, [0, 0]).fill("p");
  await expect(errorOf(page)).toHaveCount(0);
});

test("a job that never ends leaves the page alive, and can be cancelled", async ({ page, context }) => {
  const endless = { contentType: "text/javascript", body: "onmessage = () => { for (;;); };" };
  await context.route("**/worker-*.js", (route) => route.fulfill(endless), { times: 1 });
  await Promise.all([page.waitForEvent("worker"), page.reload()]); // Cancel is offered before there is a worker
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await page.getByLabel("Words to look for").fill("strange");
  await expect(totals(page)).toHaveText("1 word 5 points");
});

test("an engine that cannot be fetched gets a plain message", async ({ page, context }) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(errorOf(page)).toContainText("The engine could not be loaded");
});
