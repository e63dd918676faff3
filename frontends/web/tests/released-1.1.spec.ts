// What release 1.1 gave its users still opens. The files in released/ were saved from that release's page.
import { readFileSync } from "node:fs";
import { chooseKind, expect, expectBoard, press, test, totals, wordOf } from "./fixtures.js";
import { path } from "./installed.js";

const released = JSON.parse(readFileSync(path("released/1.1.json"), "utf8")) as {
  time: number;
  links: { board: string };
  storage: Record<string, string>;
  /** IndexedDB's, in base64. */
  files: Record<string, string>;
};

test("its link opens, with the sender's words", async ({ page }) => {
  await page.goto(released.links.board);
  await expect(totals(page)).toHaveText("3 words 3 points");
  await expect(wordOf(page, "latg")).toBeVisible();
});

test.describe("what it saved", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(released.time + 60_000);
    await page.goto("LICENSE.txt");
    await page.evaluate(async ({ storage, files }) => {
      for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
      const opening = indexedDB.open("lexigrid.v1");
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files");
        for (const [id, data] of Object.entries(files))
          store.put(
            Uint8Array.from(atob(data), (c) => c.charCodeAt(0)),
            id,
          );
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    }, released);
  });

  test("opens in Solve, with its large grid, its picture and its dictionary", async ({ page }) => {
    await page.goto("#solve");
    await expect(page.locator(".missing li")).toHaveText(["lion"]);
    await wordOf(page, "zebra").click();
    await expect(page.getByText("runs from row 61, column 57")).toBeVisible();

    await chooseKind(page, "Boggle");
    await expectBoard(page, "Qu A T E/S E R N/L K U D/T R E M");
    await expect(totals(page)).toHaveText("1 word 1 point");
    await expect(page.getByText("mine.txt")).toBeVisible();
    await expect(page.getByRole("img", { name: "The picture", exact: true }).locator("image")).toHaveAttribute(
      "href",
      /^blob:/,
    );
  });

  test("opens in Solve with what Undo brings back", async ({ page }) => {
    await page.goto("#solve");
    await press(page, "Undo");
    await expect(page.locator(".missing li")).toHaveText(["zebra", "lion"]);
  });

  test("opens in Play, with both games under way", async ({ page }) => {
    await page.goto("#play");
    await expect(page.getByRole("timer")).toHaveText("4:00");
    await expect(totals(page)).toHaveText("5 points 1 word");
    await expect(page.locator(".rejected")).toHaveCount(1);

    await chooseKind(page, "Word search");
    await expect(totals(page)).toHaveText("Small words 1 of 3 found");
    await expect(page.getByRole("list", { name: "Words to find" })).toContainText("Not that");
  });

  test("opens in Make, with its book", async ({ page }) => {
    await page.goto("#make");
    await expect(page.getByLabel("Book title")).toHaveValue("Trio");
    await expect(totals(page)).toHaveText("3 puzzles 8 pages");
  });
});
