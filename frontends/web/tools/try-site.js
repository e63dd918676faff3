// usage: try-site.js FOLDER BROWSER. Serves an unpacked site on loopback, and fails unless it solves a board in French.
import { chromium } from "@playwright/test";
import { preview } from "vite";

const server = await preview({
  configFile: false,
  build: { outDir: process.argv[2] },
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await chromium.launch({ executablePath: process.argv[3] });
try {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  await page.getByLabel("Language").selectOption("fr");
  await page.getByRole("option", { name: "plâtre", exact: true }).waitFor();
} finally {
  await browser.close();
  await server.close();
}
