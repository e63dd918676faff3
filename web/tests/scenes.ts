// Each view, in use.
import type { Page } from "@playwright/test";
import { BOARD, chooseKind, drag, errorOf, expect, linkOf, paste, press, PUZZLE, tileAt } from "./fixtures.js";

export const scenes: Record<string, (page: Page) => Promise<void>> = {
  async "solve Boggle"(page) {
    await page.goto("#solve");
    await page.getByRole("listbox").getByRole("option").first().click();
  },
  async "solve a word search"(page) {
    await chooseKind(page, "Word search");
    await page.getByRole("option", { name: "Saturn" }).click();
  },
  async "bad input"(page) {
    await paste(tileAt(page, [0, 0]), "abcd\nefg\nhijk");
    await expect(errorOf(page)).toBeVisible();
  },
  async "before a round"(page) {
    await page.goto(linkOf("play", BOARD));
    await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
  },
  async "during a round"(page) {
    await press(page, "Start");
    for (const word of ["strange", "plate", "zebra", "at", "rents"]) {
      await page.getByLabel("Your word", { exact: true }).fill(word);
      await page.keyboard.press("Enter");
    }
    await expect(page.locator(".chip")).toHaveCount(5);
    for (const col of [0, 1, 2]) await tileAt(page, [2, col]).click();
  },
  async "after a round"(page) {
    await press(page, "Finish");
    await page.getByRole("listbox").getByRole("option").first().click();
  },
  async "play a word search"(page) {
    await page.goto(linkOf("play", PUZZLE));
    await expect(page.getByText("0 of 3 found")).toBeVisible();
    await page.getByRole("grid").scrollIntoViewIfNeeded();
    await drag(page, [3, 0], [1, 2]);
  },
  async make(page) {
    await page.goto("#make");
    await expect(page.getByAltText("Key")).toBeVisible();
  },
};
