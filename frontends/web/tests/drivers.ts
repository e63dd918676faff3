// Debian's Firefox and WebKitGTK, which Playwright cannot drive. Debian has no geckodriver, so Firefox is driven through
// its own WebDriver BiDi.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";

export interface Point {
  x: number;
  y: number;
}

export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at the first point, and lets go at the last. */
  stroke(first: Point, ...rest: Point[]): Promise<void>;
  /** "\n" is Enter. */
  type(text: string): Promise<void>;
  /** Presses Ctrl+V. */
  paste(): Promise<void>;
  /** A PDF. WebKitGTK's driver cannot print. */
  print?(): Promise<Uint8Array>;
  /** A PNG. */
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<void>;
}

const WINDOW = { width: 500, height: 800 };

async function firefox(): Promise<Driver> {
  const executablePath =
    process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async stroke(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    async paste() {
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
    },
    print: () => page.pdf({ format: "a4", preferCSSPageSize: true }),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function webKit(): Promise<Driver> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // It has no headless mode. In a group of its own, so that the display ends with it.
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(server, "spawn");
  const stopServer = () => process.kill(-Number(server.pid));
  process.once("exit", stopServer);
  await expect(() => fetch(`${url}/status`)).toPass();
  const browser = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
  await browser.manage().window().setRect(WINDOW);
  return {
    open: (address) => browser.get(address),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    async stroke(first, ...rest) {
      const actions = browser
        .actions()
        .move({ ...first, duration: 0 })
        .press();
      for (const point of rest) actions.move({ ...point, duration: 0 });
      await actions.release().perform();
    },
    type: (text) => browser.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    paste: () => browser.actions().keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform(),
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), "base64"),
    async quit() {
      await browser.quit();
      process.off("exit", stopServer);
      stopServer();
    },
  };
}

export const drivers = { Firefox: firefox, WebKitGTK: webKit };
