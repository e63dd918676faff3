// The library's SVG pages as a PDF with real text. This file, and PDFKit with it, is fetched only when one is saved.
import PDFDocument from "pdfkit";
import { parsePage } from "../pages.js";
import { type Fonts, runsOf } from "./fonts.js";

export { loadFonts } from "./fonts.js";

const PAGES_AT_A_TIME = 10;
/** PDFKit would otherwise join letters, and a child counts them. */
const FEATURES = { features: { liga: false } as never, lineBreak: false };

type Pdf = PDFKit.PDFDocument;

const numberOf = (element: Element, name: string) => Number(element.getAttribute(name) ?? 0);
const inherited = (element: Element, name: string) => element.closest(`[${name}]`)?.getAttribute(name) ?? undefined;

function drawText(pdf: Pdf, element: Element, fonts: Fonts): void {
  const runs = runsOf(element.textContent, element.hasAttribute("font-weight") ? fonts.bold : fonts.plain);
  const size = numberOf(element, "font-size");
  const widths = runs.map(({ text, font }) =>
    pdf.font(font as never, size).widthOfString(text, text.length > 1 ? FEATURES : {}),
  );
  const shareBefore = { middle: 0.5, end: 1 }[element.getAttribute("text-anchor") ?? ""] ?? 0;
  let x = numberOf(element, "x") - shareBefore * widths.reduce((sum, width) => sum + width, 0);
  pdf.fillColor(element.getAttribute("fill") ?? "#000");
  runs.forEach(({ text, font }, index) => {
    const options = text.length > 1 ? FEATURES : { lineBreak: false };
    pdf.font(font as never, size).text(text, x, numberOf(element, "y"), { ...options, baseline: "alphabetic" });
    x += widths[index] ?? 0;
  });
}

function drawShape(pdf: Pdf, element: Element): void {
  const at = (name: string) => numberOf(element, name);
  if (element.tagName === "rect") pdf.roundedRect(at("x"), at("y"), at("width"), at("height"), at("rx"));
  else if (element.tagName === "line") pdf.moveTo(at("x1"), at("y1")).lineTo(at("x2"), at("y2"));
  else pdf.path(element.getAttribute("d") ?? "");
  const colour = inherited(element, "fill");
  if (colour === "none") pdf.lineWidth(at("stroke-width")).stroke(inherited(element, "stroke"));
  else pdf.fill(colour);
}

function drawPage(pdf: Pdf, svg: Element, fonts: Fonts): void {
  pdf.addPage({ size: (svg.getAttribute("viewBox") ?? "").split(" ").slice(2).map(Number), margin: 0 });
  pdf.lineCap("round").lineJoin("round");
  for (const element of svg.querySelectorAll("g > *, text")) {
    const turn = element
      .getAttribute("transform")
      ?.match(/-?[\d.]+/g)
      ?.map(Number);
    if (turn) pdf.save().rotate(turn[0] ?? 0, { origin: turn.slice(1) });
    if (element.tagName === "text") drawText(pdf, element, fonts);
    else drawShape(pdf, element);
    if (turn) pdf.restore();
  }
}

/** A book is drawn a few pages at a time, so that the page stays alive, and `onProgress` is told how many are done. */
export async function writePdf(pages: string[], fonts: Fonts, onProgress: (done: number) => void): Promise<Blob> {
  const Title = parsePage(pages[0] ?? "").querySelector("title")?.textContent ?? "";
  const pdf = new PDFDocument({ autoFirstPage: false, font: "", info: { Title, Creator: "lexigrid" } });
  const chunks: BlobPart[] = [];
  pdf.on("data", (chunk: BlobPart) => chunks.push(chunk));
  const ended = new Promise((resolve) => pdf.on("end", resolve));
  for (const [index, page] of pages.entries()) {
    drawPage(pdf, parsePage(page), fonts);
    if ((index + 1) % PAGES_AT_A_TIME !== 0) continue;
    onProgress(index + 1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  pdf.end();
  await ended;
  return new Blob(chunks, { type: "application/pdf" });
}
