import { AxeBuilder } from "@axe-core/playwright";
import { firstLoadBytes } from "../tools/size.js";
import { expect, test } from "./fixtures.js";
import { scenes } from "./scenes.js";

// The screenshots are left in build/web/test-results, to be looked at.
for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 375],
  ["dark", 375],
] as const) {
  test(`every view fits ${width} pixels and passes axe, in ${colorScheme}`, async ({ page }, info) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.clock.setFixedTime(0);
    for (const [name, arrange] of Object.entries(scenes)) {
      await arrange(page);
      await page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`),
          name,
        )
        .toEqual([]);
    }
  });
}

test("the board and the words are one Tab stop each", async ({ page }) => {
  await page.goto("#solve");
  await expect(page.getByRole("listbox")).toBeVisible();
  const stops: string[] = [];
  while (!stops.includes("footer")) {
    await page.keyboard.press("Tab");
    stops.push(
      await page.locator(":focus").evaluate((stop) => (stop.closest("footer") ? "footer" : stop.classList.value)),
    );
  }
  expect(stops.filter((stop) => /tile|chip/.test(stop))).toEqual(["tile", "chip"]);
});

test("the first load is at most 1.5 MB gzipped", () => {
  expect(firstLoadBytes()).toBeLessThanOrEqual(1_500_000);
});
