// Serves the built site. Every test of the page also fails on a script error, or on a request to anywhere else.
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { preview } from "vite";
import type { Cell } from "../package/types.js";

export { expect };

export const test = base.extend<{ watch: undefined }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const configFile = fileURLToPath(new URL("../vite.config.ts", import.meta.url));
      const server = await preview({ configFile, base: "/any/folder/", preview: { host: "127.0.0.1", port: 0 } });
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  watch: [
    async ({ context, site }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        if (!request.url().startsWith(site) && !request.url().startsWith("blob:")) faults.push(request.url());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const screens = {
  "a phone": { width: 375, height: 667 },
  "a phone on its side": { width: 667, height: 375 },
  "a laptop": { width: 1366, height: 657 },
};

/** For `test.use`. */
export const PHONE = { viewport: screens["a phone"], hasTouch: true, isMobile: true };

/** For `toBeInViewport`: all but what rounding takes. */
export const WHOLLY = { ratio: 0.99 };

export const buttonOf = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const press = (page: Page, name: string) => buttonOf(page, name).click();

export const wordOf = (page: Page, name: string) => page.getByRole("listbox").getByText(name, { exact: true });

export const noteOf = (page: Page) => page.locator(".note");

export const verdictOf = (page: Page) => page.locator(".verdict");

export const wordBox = (page: Page) => page.getByRole("textbox", { name: "Your word" });

export const openFile = (page: Page, label: string, name: string, text: string) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function startRound(page: Page): Promise<void> {
  await press(page, "Start");
  await expect(page.getByRole("timer")).toBeVisible();
}

/** Types a word in a round, and waits for it to be judged. */
export async function guess(page: Page, word: string): Promise<void> {
  await wordBox(page).fill(word);
  await wordBox(page).press("Enter");
  await expect(verdictOf(page)).toContainText(`${word.toLowerCase()}: `);
}

export const chooseKind = (page: Page, name: string) => page.getByRole("radiogroup").getByText(name).click();

export const totals = (page: Page) => page.getByRole("heading", { level: 2 });

export const errorOf = (page: Page) => page.locator(".error");

export const tileAt = (page: Page, [row, col]: Cell) => page.getByRole("row").nth(row).locator(".tile").nth(col);

/** The board on screen, such as "A B/C D". */
export function boardText(page: Page): Promise<string> {
  return page.getByRole("grid").evaluate((grid) => {
    const face = (tile: Element) => (tile instanceof HTMLInputElement ? tile.value : tile.textContent);
    return Array.from(grid.children, (row) => Array.from(row.querySelectorAll(".tile"), face).join(" ")).join("/");
  });
}

export const expectBoard = (page: Page, text: string) => expect.poll(() => boardText(page)).toBe(text);

export async function paste(target: Locator, text: string): Promise<void> {
  await target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function centreOf(page: Page, cell: Cell): Promise<{ x: number; y: number }> {
  const box = await tileAt(page, cell).boundingBox();
  if (!box) throw new Error(`there is no tile at ${String(cell)}`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page: Page, ...cells: Cell[]): Promise<void> {
  for (const [step, cell] of cells.entries()) {
    const { x, y } = await centreOf(page, cell);
    await page.mouse.move(x, y, { steps: 6 });
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** A finger so fast that the browser sees it only at these cells. Chromium only. */
export async function swipe(page: Page, ...cells: Cell[]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [step, cell] of cells.entries()) {
    const touchPoints = [await centreOf(page, cell)];
    await screen.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function copyLink(page: Page): Promise<string> {
  await press(page, "Copy link");
  return page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

/** Written from docs/web.md and not with the page's own code, so that it pins the format. */
export function linkOf(view: string, fields: object): string {
  const data = Buffer.from(JSON.stringify(fields)).toString("base64url");
  const sum = Buffer.from(data).reduce((hash, byte) => ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n, 2166136261n);
  return `#${view}/1.${data}.${sum.toString(16).padStart(8, "0")}`;
}

export const BOARD = { kind: "boggle", grid: "P E R S/L A T G/S I N E/T E R S" };
export const PUZZLE = { kind: "search", grid: "T H I S/W A T S/O A H G/F G D T", words: ["this", "two", "fat"] };

/** A word search of X's, with ZEBRA at the end of its last row. */
export const zebraGrid = (side: number) => `${"x".repeat(side)}\n`.repeat(side - 1) + `${"x".repeat(side - 5)}zebra\n`;
