// Files that are opened, dropped or saved.
import { t } from "../words.js";
import { h } from "./dom.js";

const LARGEST_FILE = 256 << 20;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LARGEST_FILE)
    throw new Error(t("{}: the file is larger than the limit of 256 MB; split it", file.name));
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(t("{}: this cannot be read; if it is a folder, choose a file in it", file.name));
  }
}

/** Listens on the whole page while `view` is on it. */
export function listenForDrops(view: HTMLElement, take: (event: DragEvent) => void): void {
  document.addEventListener("dragover", (event) => {
    if (!view.isConnected) return;
    event.preventDefault();
    view.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => {
    view.classList.remove("dropping");
  });
  document.addEventListener("drop", (event) => {
    view.classList.remove("dropping");
    if (view.isConnected) take(event);
  });
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only once its user has agreed
}
