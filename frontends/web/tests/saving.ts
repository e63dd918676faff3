// The files that Make saves, and what other programs see in them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Puzzle } from "../package/types.js";
import { buttonOf, expect, test } from "./fixtures.js";

export async function settle(page: Page): Promise<void> {
  await expect(buttonOf(page, "Print")).toBeEnabled();
  await page
    .locator(".pages")
    .evaluate((pages) => Promise.all(Array.from(pages.querySelectorAll("img"), (image) => image.decode())));
}

/** The file that a link or a button gives. It is left in build/web/test-results, to be looked at. */
export async function saved(page: Page, name: string): Promise<Buffer> {
  await settle(page);
  const control = page.getByRole("link", { name }).or(buttonOf(page, name));
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return readFileSync(path);
}

export const download = async (page: Page, name: string) => (await saved(page, name)).toString();

export const puzzleOf = async (page: Page) => JSON.parse(await download(page, "JSON")) as Puzzle;

export const pagesOf = (input: Uint8Array) =>
  execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);

export const infoOf = (input: Uint8Array) => execFileSync("pdfinfo", ["-"], { input, encoding: "utf8" });

/** The rows of a Word document's first table. */
export function tableOf(input: Uint8Array): string[][] {
  const program = `
import docx, io, json, sys
table = docx.Document(io.BytesIO(sys.stdin.buffer.read())).tables[0]
json.dump([[cell.text for cell in row.cells] for row in table.rows], sys.stdout)`;
  return JSON.parse(execFileSync("/usr/bin/python3", ["-c", program], { input, encoding: "utf8" })) as string[][];
}
