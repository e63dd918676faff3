// The main flows, in the other two engines. The screenshots are left in build/web/test-results, to be looked at.
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Driver, drivers, type Point } from "./drivers.js";
import { BOARD, linkOf, PUZZLE, zebraGrid } from "./fixtures.js";
import { type Host, startHost } from "./host.js";
import { BLOT, drawPicture, SEARCH } from "./pictures.js";
import { infoOf, pagesOf } from "./saving.js";

const tile = (row: number, col: number) => `(//*[@role="row"][${row + 1}]//*[contains(@class, "tile")])[${col + 1}]`;
const labelled = (text: string) => `//*[self::button or self::a or self::label][contains(., "${text}")]`;
const find = (xpath: string) => `document.evaluate(${JSON.stringify(xpath)}, document).iterateNext()`;

for (const [name, start] of Object.entries(drivers)) {
  test.describe(name, () => {
    let host: Host;
    let browser: Driver;

    async function open(address: string): Promise<void> {
      await browser.open("about:blank");
      await browser.open(host.url + address);
    }

    const until = (condition: string) => expect.poll(() => browser.evaluate(`Boolean(${condition})`)).toBe(true);

    const see = (text: string) => expect.poll(() => browser.evaluate("document.body.innerText")).toContain(text);

    async function centreOf(xpath: string): Promise<Point> {
      await until(`${find(xpath)}?.offsetParent && !${find(xpath)}.disabled`);
      await browser.evaluate(`${find(xpath)}.scrollIntoView({ block: "nearest" })`);
      const box = (await browser.evaluate(`${find(xpath)}.getBoundingClientRect().toJSON()`)) as DOMRect;
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    }

    const click = async (xpath: string) => browser.stroke(await centreOf(xpath));

    const drag = async (from: string, to: string) => browser.stroke(await centreOf(from), await centreOf(to));

    const drop = (file: string) =>
      browser.evaluate(`(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(${file});
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      })()`);

    async function openMake(): Promise<void> {
      await open("#make");
      await until(`document.querySelector("[alt=Key]")?.naturalWidth`);
    }

    const chooseTrim = () =>
      browser.evaluate(`(() => {
        const menu = ${find('//select[option[@value="6x9"]]')};
        menu.value = "6x9";
        for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));
      })()`);

    /** What the clipboard gives to a paste. */
    async function pasted(type: string): Promise<string> {
      await browser.evaluate(`document.querySelector("textarea").addEventListener("paste", (event) => {
        window.pasted = event.clipboardData.getData("${type}");
        event.preventDefault();
      })`);
      await click("//textarea");
      await browser.paste();
      await until("window.pasted");
      return (await browser.evaluate("window.pasted")) as string;
    }

    test.beforeAll(async () => {
      host = await startHost();
      browser = await start();
    });

    test.afterEach(async () => {
      await browser.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
      writeFileSync(test.info().outputPath("end.png"), await browser.screenshot());
    });

    test.afterAll(async () => {
      await browser.quit();
      await host.stop();
    });

    test("a typed board is solved, stepped through and kept", async () => {
      await open("#solve");
      await click(tile(0, 0));
      await browser.type("quite\nsarn elod/tsem");
      await see("quite");
      await open("#solve");
      await click(labelled("Next word"));
      await until(`document.querySelectorAll(".lit").length > 7`);
      const tiles = `Array.from(document.querySelectorAll(".tile"), (tile) => tile.value).join("")`;
      await expect.poll(() => browser.evaluate(tiles)).toBe("QuITESARNELODTSEM");
    });

    test("a large grid is dropped and kept", async () => {
      const file = `new File([${JSON.stringify(`${zebraGrid(70)}\nWords: zebra, lion`)}], "large.txt")`;
      await open("#solve");
      await drop(file);
      await see("1 word missing");
      await open("#solve");
      await click(labelled("Next word"));
      await see("runs from row 70, column 66");
    });

    test("a photo is read the right way up, kept and corrected", async ({ page }) => {
      const { buffer } = await drawPicture(page, { rows: SEARCH, blots: [BLOT], isTransposed: true });
      const bytes = `Uint8Array.from(atob("${buffer.toString("base64")}"), (byte) => byte.charCodeAt(0))`;
      await open("#solve");
      await drop(`new File([${bytes}], "photo.jpg", { type: "image/jpeg" })`);
      await until(`${find(tile(...BLOT))}?.ariaLabel.includes("doubtful")`);
      await open("#solve");
      await click(tile(...BLOT));
      await browser.type("b");
      await until(find('//bdi[. = "zebra"]'));
    });

    test("another language's words are fetched", async () => {
      await open(linkOf("solve", { ...BOARD, lang: "sv" }));
      await until(find('//bdi[. = "inte"]'));
    });

    test("a round is played by typing and dragging", async () => {
      await open(linkOf("play", { ...BOARD, minutes: 10 }));
      await click(labelled("Start"));
      await click('//input[@aria-label="Your word"]');
      await browser.type("strange\n");
      await see("strange: 5 points");
      await drag(tile(2, 0), tile(2, 3));
      await see("sine: 1 point");
      await click(labelled("Finish"));
      await see("You missed");
    });

    test("a word search is played, and is not left unasked", async () => {
      await open(linkOf("play", PUZZLE));
      await see("0 of 3 found");
      await drag(tile(3, 0), tile(1, 2));
      await see("fat: found");
      await click(labelled("New puzzle"));
      await click(labelled("Keep playing"));
      await until(`!document.querySelector("dialog")`);
      await see("1 of 3 found");
    });

    test("Print gives the sheet and its key, and nothing else", async () => {
      await openMake();
      await browser.evaluate(`void (window.print = () => (document.title = "printed"))`);
      await click(labelled("Print"));
      await until(`document.title === "printed"`);
      if (browser.print) {
        const pages = [expect.stringContaining("woodpecker"), expect.stringContaining("Answer key")];
        expect(pagesOf(await browser.print())).toEqual(pages);
        await chooseTrim();
        await until(`document.querySelector(".pages[aria-busy=false] [alt=Key]")?.naturalWidth === 576`);
        const pdf = await browser.print();
        writeFileSync(test.info().outputPath("printed.pdf"), pdf);
        expect(pagesOf(pdf)).toEqual(pages);
        return;
      }
      await browser.evaluate(`Array.from(document.styleSheets[0].cssRules, ({ media }) => {
        if (media) media.mediaText = media.mediaText.replace(/print|screen/, (was) => (was === "print" ? "all" : "print"));
      })`);
      expect(await browser.evaluate("document.body.innerText.trim()")).toBe("");
      const shown = `Array.from(document.images).filter((image) => image.offsetParent).map(({ alt }) => alt)`;
      expect(await browser.evaluate(shown)).toEqual(["Puzzle", "Key"]);
    });

    test("a PDF is saved on the paper that was chosen", async () => {
      await openMake();
      await chooseTrim();
      await browser.evaluate(`(() => {
        const urlOf = URL.createObjectURL;
        URL.createObjectURL = (file) => {
          if (file.type === "application/pdf") (window.reader = new FileReader()).readAsDataURL(file);
          return urlOf(file);
        };
        HTMLAnchorElement.prototype.click = () => undefined;
      })()`);
      await click(labelled("Save PDF"));
      await until("window.reader?.result");
      const pdf = Buffer.from(String(await browser.evaluate("window.reader.result")).split(",")[1] ?? "", "base64");
      expect(infoOf(pdf)).toContain("432 x 648");
      expect(pagesOf(pdf)).toEqual([expect.stringContaining("woodpecker"), expect.stringContaining("Answer key")]);
    });

    test("a link and a table reach the clipboard", async () => {
      await openMake();
      await click(labelled("Copy link"));
      await see("Link copied.");
      expect(await pasted("text/plain")).toContain(`${host.url}#play/1.`);
      await openMake();
      await click(labelled("Copy as table"));
      await see("Copied.");
      expect(await pasted("text/html")).toMatch(/<table[^]*(<td[^>]*>[A-Z]<\/td>){10}/);
    });

    test("a new version is offered, and keeps the work", async () => {
      await open(linkOf("solve", BOARD));
      await until("navigator.serviceWorker.controller");
      host.beginUpdate()();
      await browser.evaluate("void navigator.serviceWorker.ready.then((worker) => worker.update())");
      await click(labelled("Update"));
      await expect(async () => {
        expect(await browser.evaluate("document.body.innerText")).toContain("The new version");
      }).toPass({ timeout: 60_000 });
      await until(find('//bdi[. = "strange"]'));
    });

    test("a puzzle is made with the server gone", async () => {
      await open("#solve");
      await until("navigator.serviceWorker.controller");
      await host.stop();
      await open("#make");
      await see("12 words");
      await until(`document.querySelector("[alt=Key]").naturalWidth`);
    });
  });
}
