// The site can be installed, works with its server gone, and is updated all at once.
import type { Page } from "@playwright/test";
import { test as base, expect } from "@playwright/test";
import { wholeChromium } from "./chromium.js";
import { BOARD, expectBoard, linkOf, press, startRound, totals, wordOf } from "./fixtures.js";
import { type Host, startHost } from "./host.js";
import { pagesOf, saved } from "./saving.js";

const test = base.extend<{ host: Host }>({
  serviceWorkers: "allow",
  host: async ({ page }, use) => {
    const host = await startHost();
    await page.goto(host.url + linkOf("solve", BOARD));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(host);
    await host.stop();
  },
});

/** Gives the state that the new version's service worker comes to. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker?.addEventListener("statechange", resolve));
    return worker?.state;
  });

test("Chromium finds the site fit to install", async ({ host, playwright, launchOptions }) => {
  const options = { ...launchOptions, executablePath: wholeChromium };
  const context = await playwright.chromium.launchPersistentContext("", options); // a private window installs nothing
  const page = await context.newPage();
  await page.goto(host.url);
  const session = await context.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect((await session.send("Page.getAppManifest")).manifest.startUrl).toBe(host.url);
  await context.close();
});

test("after one visit, every view works offline, and so does a language that was used", async ({ page, host }) => {
  const onlyInSwedish = wordOf(page, "apelsin");
  await expect(totals(page)).toContainText("points");
  await expect(onlyInSwedish).not.toBeAttached();
  await page.getByLabel("Language").selectOption("sv");
  await expect(onlyInSwedish).toBeAttached();
  await host.stop();

  await page.goto(`${host.url}?from=chat#solve`);
  await expect(onlyInSwedish).toBeAttached();
  await page.goto(`${host.url}index.html#make`);
  await expect(page.getByAltText("Key")).toBeVisible();
  await page.goto(`${host.url}#play`);
  await startRound(page);
});

test("once a PDF has been saved, the next is saved offline", async ({ page, host }) => {
  await page.goto(`${host.url}#make`);
  await saved(page, "Save PDF");
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  expect(pagesOf(await saved(page, "Save PDF"))).toHaveLength(2);
});

test("an update is taken only when it is whole, and then by every tab", async ({ page, context, host }) => {
  const finishUpdate = host.beginUpdate();
  expect(await lookForUpdate(page)).toBe("redundant");
  const other = await context.newPage();
  await other.goto(host.url);
  await expect(totals(other)).toContainText("points");

  finishUpdate();
  await expect(() => lookForUpdate(page).then((state) => expect(state).toBe("installed"))).toPass();
  await expect(page.getByText("The new version")).toHaveCount(0);
  await host.stop();
  await press(page, "Update");
  for (const tab of [page, other]) {
    await expect(tab.getByText("The new version")).toBeVisible();
    await expectBoard(tab, BOARD.grid);
    await expect(totals(tab)).toContainText("points");
  }
});

const versionCaches = (page: Page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("lexigrid /")));

test("a version that takes over spares a newer one that is still arriving", async ({ page, host }) => {
  host.beginUpdate("The second version")();
  expect(await lookForUpdate(page)).toBe("installed");
  host.beginUpdate("The third version")();
  const stalled = host.stallInstalling();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  const goOn = await stalled;
  await press(page, "Update");
  await expect(page.getByText("The second version")).toBeVisible();

  goOn();
  await expect(async () => {
    await page.reload();
    await expect(page.getByText("The third version")).toBeVisible({ timeout: 5000 });
  }).toPass();
  await host.stop();
  await page.reload();
  await expect(page.getByText("The third version")).toBeVisible();
  await expect(totals(page)).toContainText("points");
  expect(await versionCaches(page)).toHaveLength(1);
});

test("a version whose cache is deleted as it arrives is not taken, but fetched again", async ({ page, host }) => {
  host.beginUpdate()();
  const stalled = host.stallInstalling();
  const state = lookForUpdate(page);
  const goOn = await stalled;
  await page.evaluate((name) => caches.delete(name ?? ""), (await versionCaches(page)).at(-1));
  goOn();
  expect(await state).toBe("redundant");

  await expect(() => lookForUpdate(page).then((state) => expect(state).toBe("installed"))).toPass();
  await host.stop();
  await press(page, "Update");
  await expect(page.getByText("The new version")).toBeVisible();
});

test("a version that has lost its cache fills it again at the next visit", async ({ page, host }) => {
  await page.evaluate((name) => caches.delete(name ?? ""), (await versionCaches(page)).at(-1));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match("index.html"))?.ok)).toBe(true);
  await host.stop();
  await page.reload();
  await expect(totals(page)).toContainText("1,198 words");
});
