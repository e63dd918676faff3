import { defineConfig } from "@playwright/test";
import { headlessShell } from "./tests/chromium.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build/web/test-results",
  workers: 2,
  // No test is about speed: these limits only end one that hangs.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    serviceWorkers: "block", // or they would answer the requests that tests hold back; offline.spec.ts allows them
    launchOptions: { executablePath: headlessShell, args: ["--disable-gpu", "--disable-quic"] },
  },
});
