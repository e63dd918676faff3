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

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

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

export async function paste(target: Locator, text: string): Promise<void> {
  await target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function drag(page: Page, ...cells: Cell[]): Promise<void> {
  for (const [step, cell] of cells.entries()) {
    const box = await tileAt(page, cell).boundingBox();
    if (!box) throw new Error(`there is no tile at ${String(cell)}`);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 });
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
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
