// A picture's pixels, from the browser's own decoder, which turns a photo the way up that its EXIF data says.

/** Safari on iOS has no larger canvas. */
const LARGEST_CANVAS = 4096 * 4096;

/** One of these pixels stands for `scale` by `scale` of the picture's. Without a result, it could not be decoded. */
export async function pixelsOf(
  file: Blob,
  most = LARGEST_CANVAS,
): Promise<{ pixels: ImageData; scale: number } | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / most));
  const [width, height] = [Math.floor(bitmap.width / scale) || 1, Math.floor(bitmap.height / scale) || 1];
  try {
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    pen?.drawImage(bitmap, 0, 0, width, height);
    return pen ? { pixels: pen.getImageData(0, 0, width, height), scale } : undefined;
  } finally {
    bitmap.close();
  }
}
