// A page as a picture to print.
import { h } from "../ui/dom.js";
import { parsePage, urlOfPage } from "./pages.js";

const DOTS_PER_POINT = 300 / 72;
/** Safari on iOS has no larger canvas. */
const MOST_DOTS = 4096 * 4096;

export async function toPng(page: string): Promise<Blob> {
  const [, , width = 0, height = 0] = (parsePage(page).getAttribute("viewBox") ?? "").split(" ").map(Number);
  const scale = Math.min(DOTS_PER_POINT, Math.sqrt(MOST_DOTS / width / height) - 0.01);
  const canvas = h("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
  const image = h("img", { src: urlOfPage(page) });
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture is too large")))),
  );
}
