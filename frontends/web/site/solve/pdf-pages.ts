// A PDF's pages as pictures. This file, and pdf.js with it, is fetched only when one is opened.
import { getDocument, GlobalWorkerOptions } from "pdfjs-dist/legacy/build/pdf.mjs";
import workerSrc from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";
import { t } from "../words.js";

/** In pixels, as the program draws them. */
const LONGER_SIDE = 2100;

GlobalWorkerOptions.workerSrc = workerSrc;

/** Pages count from 1. */
export async function drawPage(pdf: File, number: number): Promise<{ picture: File; pageCount: number }> {
  const wasmUrl = new URL("pdf-decoders/", location.href).href;
  const task = getDocument({ data: await pdf.arrayBuffer(), wasmUrl, isEvalSupported: false, verbosity: 0 });
  try {
    const opened = await task.promise;
    const page = await opened.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGER_SIDE / Math.max(width, height) });
    const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
    await page.render({ canvas, viewport }).promise;
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    const name = opened.numPages > 1 ? t("{}, page {}", pdf.name, number) : pdf.name;
    return { picture: new File([png ?? ""], name, { type: "image/png" }), pageCount: opened.numPages };
  } catch (cause) {
    throw new Error(t("{}: this PDF is damaged or has a password; save it again, or give a screenshot", pdf.name), {
      cause,
    });
  } finally {
    await task.destroy();
  }
}
