// The page's own words, in each language.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type Lang, languages } from "../site/languages.js";
import { BOARD, chooseKind, expect, linkOf, PHONE, press, test, totals } from "./fixtures.js";
import { path } from "./installed.js";

const others = Object.keys(languages).filter((code) => code !== "en") as Lang[];

const recordOf = (code: Lang) =>
  JSON.parse(readFileSync(path(`../../../src/language/records/page/${code}.json`), "utf8")) as Record<string, string>;

test("every language has every phrase, with its gaps, and the page uses them all", () => {
  const sources = readdirSync(path("../site"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(path(`../site/${name}`), "utf8"))
    .join();
  const phrases = Object.keys(recordOf("de"));
  expect(phrases.filter((phrase) => !sources.includes(`"${phrase}"`))).toEqual([]);
  const gapsIn = (forms: string) => new Set(forms.split("|").map((form) => form.split("{}").length));
  for (const code of others) {
    const record = recordOf(code);
    expect(Object.keys(record), code).toEqual(phrases);
    expect(Object.values(record).map(gapsIn), code).toEqual(phrases.map(gapsIn));
  }
});

/** Labels that are cut off, spill out of their control, or are too small to read. */
const badLabels = (page: Page) =>
  page.locator("nav a, .desk button, .toolbar > *, .segments label").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { left, right, width } = control.getBoundingClientRect();
      const walker = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
      const faults: string[] = [];
      while (width > 0 && walker.nextNode()) {
        const text = new Range();
        text.selectNode(walker.currentNode);
        const box = text.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(walker.currentNode.parentElement as Element).fontSize);
        const spills = box.left < Math.max(0, left) - 0.5 || box.right > Math.min(innerWidth, right) + 0.5;
        if (box.width > 1 && (spills || size < 12)) faults.push(text.toString());
      }
      return faults;
    }),
  );

// The screenshots are left in build/web/test-results, to be looked at.
for (const code of Object.keys(languages) as Lang[]) {
  test.describe(`a browser in ${code}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale: code });

    test("gets the page in it, and every label fits at 320 pixels", async ({ page }, info) => {
      const say = (phrase: string) => (code === "en" ? phrase : (recordOf(code)[phrase] ?? ""));
      async function look(scene: string): Promise<void> {
        await page.screenshot({ path: info.outputPath(`${scene}.png`) });
        expect.soft(await badLabels(page), scene).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), scene).toBe(320);
      }
      await page.goto(linkOf("solve", BOARD));
      await expect(page.getByRole("listbox")).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page.locator("html")).toHaveAttribute("dir", code === "he" ? "rtl" : "ltr");
      await look("solve");
      await chooseKind(page, "Strands");
      await look("strands");
      await page.goto(linkOf("play", BOARD));
      await expect(page.getByRole("button", { name: say("Start"), exact: true })).toBeEnabled();
      await look("ready");
      await press(page, say("Start"));
      await expect(page.getByRole("timer")).toBeVisible();
      await look("playing");
      await press(page, say("Finish"));
      await expect(page.getByRole("listbox")).toBeVisible();
      await expect(page.getByRole("listbox").getByRole("option").first()).toBeInViewport();
      await look("over");
      await page.getByRole("link", { name: say("Make"), exact: true }).click();
      await expect(totals(page)).toContainText("12");
      await expect(page.locator(".note, .error")).toHaveCount(0);
      await look("make");
    });
  });
}

test("the page's language is chosen in its footer, and is kept", async ({ page }) => {
  await page.goto(linkOf("solve", BOARD));
  await page.getByLabel("This page is in").selectOption("pl");
  await expect(page.getByRole("heading", { name: "Rozwiąż" })).toBeAttached();
  await page.goto("about:blank");
  await page.goto(linkOf("solve", { kind: "boggle", grid: "C A/X T" }));
  await expect(totals(page)).toHaveText(/^[234] słowa/);
});

test.describe("a browser in German", () => {
  test.use({ locale: "de" });

  test("is told that Solve's words are English, and is offered its own", async ({ page }) => {
    await page.goto(linkOf("solve", { kind: "boggle", grid: "H A/S U" }));
    await expect(page.getByText("Sprache: Englisch")).toBeInViewport();
    await press(page, "Deutsch");
    await expect(page.getByRole("option", { name: "Haus", exact: true })).toBeVisible();
    await expect(page.getByText("Sprache: Englisch")).toBeHidden();
  });

  test("gets a topic as an English puzzle", async ({ page }) => {
    await page.goto("#make");
    await page.getByLabel("Oder ein Thema").selectOption("autumn");
    await expect(totals(page)).toContainText("32 Wörter");
    await expect(page.getByRole("combobox", { name: "Sprache", exact: true })).toHaveValue("en");
  });

  test("gets the page in English if its words do not arrive", async ({ page, context }) => {
    await context.route("**/de-*.json", (route) => route.abort());
    await page.goto(linkOf("solve", BOARD));
    await expect(totals(page)).toContainText("words");
  });
});
