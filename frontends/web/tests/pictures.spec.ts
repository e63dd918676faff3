// Solve reads a grid from a picture, on a phone.
import { crc32 } from "node:zlib";
import type { Page, Route } from "@playwright/test";
import type { Cell } from "../package/types.js";
import {
  BOARD,
  boardText,
  chooseKind,
  errorOf,
  expect,
  expectBoard,
  linkOf,
  noteOf,
  PHONE,
  press,
  test,
  tileAt,
  totals,
  WHOLLY,
  wordOf,
} from "./fixtures.js";
import { BLOT, centreInPicture, DICE, drawPicture, openPicture, type PictureFile, SEARCH } from "./pictures.js";

test.use(PHONE);

const textOf = (rows: string[][]) => rows.map((row) => row.join(" ")).join("/");
const wholePicture = (page: Page) => page.getByRole("img", { name: "The picture", exact: true });
const closeUp = (page: Page) => page.getByRole("img", { name: "That spot of the picture" });
const doubted = (page: Page, [row, col]: Cell) =>
  page.getByRole("textbox", { name: `row ${row + 1}, column ${col + 1}, doubtful` });

/** How far, in the picture's pixels, the middle of the close-up is from a place in the picture. */
const closeUpFrom = (page: Page, place: readonly number[]) =>
  closeUp(page).evaluate((viewer, [x = 0, y = 0]) => {
    const box = viewer.getBoundingClientRect();
    const toPicture = viewer.querySelector("image")?.getScreenCTM()?.inverse();
    const middle = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(toPicture);
    return Math.hypot(middle.x - x, middle.y - y);
  }, place);

function handOver(page: Page, type: "drop" | "paste", { name, mimeType, buffer }: PictureFile, text = "") {
  return page.evaluate(
    ({ type, name, mimeType, bytes, text }) => {
      const data = new DataTransfer();
      data.items.add(new File([bytes], name, { type: mimeType }));
      data.setData("text/plain", text);
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    { type, name, mimeType, bytes: new Uint8Array(buffer), text },
  );
}

test.beforeEach(async ({ page }) => {
  await page.goto(linkOf("solve", BOARD));
});

test("the camera button asks for a picture, and does not insist on a new one", async ({ page }) => {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Photo").tap()]);
  await expect(page.getByLabel("Photo")).toHaveAttribute("accept", "image/*");
  await expect(page.getByLabel("Photo")).not.toHaveAttribute("capture");
  await chooser.setFiles(await drawPicture(page, { rows: DICE }));
  await expectBoard(page, textOf(DICE));
  await expect(page.getByRole("radio", { name: "Boggle" })).toBeChecked();
  await expect(wordOf(page, "square")).toBeAttached();
});

test("a large grid is a word search, read the way up that its photo says, and Undo takes it back", async ({ page }) => {
  await openPicture(page, await drawPicture(page, { rows: SEARCH, isTransposed: true }));
  await expectBoard(page, textOf(SEARCH));
  await expect(page.getByRole("radio", { name: "Word search" })).toBeChecked();
  await expect(wordOf(page, "heron")).toBeAttached();
  await expect(wholePicture(page)).toBeInViewport();
  await press(page, "Undo");
  await expectBoard(page, BOARD.grid);
  await expect(wholePicture(page)).toBeHidden();
});

test("a picture is dropped, pasted or opened, in any format that the browser has and under any name", async ({
  page,
}) => {
  const file = await drawPicture(page, { rows: DICE, mimeType: "image/webp" });
  const unnamed = { ...file, name: "download", mimeType: "application/octet-stream" };
  const ways = [
    () => handOver(page, "drop", file),
    () => handOver(page, "paste", file),
    () => handOver(page, "paste", file, file.name),
    () => page.getByLabel("Open a file").setInputFiles(unnamed),
  ];
  for (const give of ways) {
    await give();
    await expectBoard(page, textOf(DICE));
    await press(page, "Undo");
    await expectBoard(page, BOARD.grid);
  }
});

test("a doubtful tile is marked, outlasts a reload, and is corrected against its spot with a tap", async ({ page }) => {
  await openPicture(page, await drawPicture(page, { rows: SEARCH, blots: [BLOT] }));
  await expect(noteOf(page).filter({ hasText: "doubtful" })).toBeInViewport();
  await page.reload();
  await expect(page.locator(".doubtful").filter({ has: doubted(page, BLOT) })).toBeVisible();
  await doubted(page, BLOT).tap();
  await expect(closeUp(page).locator("image")).toHaveAttribute("href", /^blob:/);
  expect(await closeUpFrom(page, centreInPicture(BLOT))).toBeLessThan(12);

  await page.setViewportSize({ width: 375, height: 330 }); // what a keyboard leaves
  await tileAt(page, BLOT).scrollIntoViewIfNeeded();
  await expect(closeUp(page)).toBeInViewport(WHOLLY);
  await tileAt(page, BLOT).tap(); // which fails if it is covered
  await page.keyboard.type("b");
  await expect(doubted(page, BLOT)).toHaveCount(0);
  await expectBoard(page, textOf(SEARCH));
  await expect(wordOf(page, "zebra")).toBeAttached();
});

test("doubtful tiles are gone through in turn, and one that is right is left as it is", async ({ page }) => {
  await openPicture(page, await drawPicture(page, { rows: SEARCH, blots: [BLOT, [5, 6], [11, 2]] }));
  await expect(doubted(page, BLOT)).toBeVisible();
  const [read, count] = [await boardText(page), await page.locator(".doubtful").count()];
  await page
    .getByRole("status")
    .getByRole("button", { name: `Check ${count} tiles` })
    .tap();
  for (let left = count; left > 0; left--) {
    await expect(page.locator(".doubtful")).toHaveCount(left);
    await expect(page.locator(".doubtful :focus")).toHaveCount(1);
    await (left % 2 ? page.getByRole("button", { name: /^OK/ }).tap() : page.keyboard.press("Enter"));
  }
  await expect(closeUp(page)).toBeHidden();
  await page.reload();
  await expectBoard(page, read);
  await expect(page.locator(".doubtful")).toHaveCount(0);
  await press(page, "Remove the picture");
  await expect(wholePicture(page)).toBeHidden();
  await expectBoard(page, read);
});

test("words to look for decide a doubtful tile, before or after the picture, but not a corrected one", async ({
  page,
}) => {
  const words = page.getByLabel("Words to look for");
  const other: Cell = [1, 2];
  await words.fill("zebra, heron");
  await openPicture(page, await drawPicture(page, { rows: SEARCH, blots: [other, BLOT] }));
  await expect(totals(page)).toHaveText("2 matches");
  await expect(doubted(page, BLOT)).toHaveValue("B");

  await tileAt(page, other).tap();
  await page.keyboard.type("w");
  await words.fill("zetra, otter");
  await expect(doubted(page, BLOT)).toHaveValue("T");
  await expect(noteOf(page)).toContainText("now read as T, and not B");
  await expect(page.locator(".missing li")).toHaveText(["otter"]);
});

test("words that are typed while a picture is being read are looked for in it", async ({ page, context }) => {
  const file = await drawPicture(page, { rows: SEARCH, blots: [BLOT] });
  await expect(totals(page)).toContainText("points");
  const held = new Promise<Route>((hold) => void context.route("**/lean*.wasm", hold));
  await page.reload();
  await press(page, "Cancel"); // so that the next job to be told of is the picture
  await openPicture(page, file);
  await expect(page.getByText("Working…")).toBeVisible();
  await page.getByLabel("Words to look for").fill("zetra, heron");
  await (await held).continue();
  await expect(totals(page)).toHaveText("2 matches");
});

test("a small grid stays a word search if that was chosen, with Boggle on offer", async ({ page }) => {
  await chooseKind(page, "Word search");
  await openPicture(page, await drawPicture(page, { rows: DICE }));
  await press(page, "Solve it as Boggle");
  await expect(wordOf(page, "square")).toBeAttached();
  await expect(wholePicture(page)).toBeVisible();
});

test("a photo that is larger than a phone's canvas is read, and its spots are found", async ({ page }) => {
  await openPicture(page, await drawPicture(page, { rows: DICE, scale: 11, mimeType: "image/jpeg" }));
  await expectBoard(page, textOf(DICE));
  await tileAt(page, [2, 3]).tap();
  const place = centreInPicture([2, 3]).map((pixels) => pixels * 11);
  expect(await closeUpFrom(page, place)).toBeLessThan(12 * 11);
});

test("a picture that cannot be read is explained, and nothing typed is lost", async ({ page }) => {
  const empty = await drawPicture(page, { rows: [] });
  const huge = Buffer.from(empty.buffer); // only its header is, so decoding it would fail in another way
  huge.writeUInt32BE(9000, 16);
  huge.writeUInt32BE(8000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const cases: [PictureFile, RegExp][] = [
    [empty, /No grid/],
    [{ ...empty, buffer: huge }, /9000 by 8000 pixels.*64 million/],
    [{ ...empty, buffer: empty.buffer.subarray(0, 20) }, /PNG picture is damaged/],
    [{ name: "<b>.heic", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic") }, /<b>.heic.*HEIC.*JPEG/],
  ];
  await page.getByLabel("Words to look for").fill("strange");
  for (const [file, message] of cases) {
    await openPicture(page, file);
    await expect(errorOf(page)).toContainText(message);
    await expect(errorOf(page)).toBeInViewport(WHOLLY);
    await expect(totals(page)).toHaveText("1 word 5 points");
    await expectBoard(page, BOARD.grid);
  }
});

test("a PDF's first grid is solved for its printed list, and its next page is on offer", async ({ page, context }) => {
  const paper = await context.newPage();
  const letters = SEARCH.flat().map((letter) => `<span>${letter}</span>`);
  const style = "display: grid; grid: repeat(15, 36px) / repeat(15, 36px); place-items: center; font-size: 22px";
  await paper.setContent(`<body style="font: 20px sans-serif"><h1 style="break-after: page">Our class book</h1>
    <div style="${style}">${letters.join("")}</div>
    <ul style="break-after: page"><li>Zebra<li>Otter<li>Badger<li>Heron</ul>The end`);
  const buffer = await paper.pdf();
  await page.bringToFront();
  await page.getByLabel("Open a file").setInputFiles({ name: "book.pdf", mimeType: "application/pdf", buffer });
  await expect(page.getByLabel("Words to look for")).toHaveValue("ZEBRA, OTTER, BADGER, HERON");
  await expect(page.locator(".missing li")).toHaveText(["BADGER"]);
  await page.screenshot({ path: test.info().outputPath("pdf.png") });
  await press(page, "Try page 3");
  await expect(errorOf(page)).toContainText("No grid");
});
