// Grids that arrive whole: pasted, dropped, or opened as a file.
import type { Status } from "../ui/status.js";

const LARGEST_FILE = 256 << 20;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name}: the file is larger than the limit of 256 MB; split it`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name}: this cannot be read; if it is a folder, choose a file in it`);
  }
}

/** Listens on the whole page while `view` is on it, and gives the action for a file button. */
export function listenForGrids(
  view: HTMLElement,
  status: Status,
  take: (source: string | Uint8Array) => Promise<void>,
) {
  const openFile = (file: File) => {
    status.attempt(async () => take(await bytesOf(file)));
  };
  const takeFrom = (event: Event, data: DataTransfer | null) => {
    const intoField = (event.target as Element).matches("textarea, input:not(.tile, [type=radio], [type=file])");
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    // A spreadsheet puts a picture on the clipboard beside its text.
    if (file && (event.type === "drop" || !text)) openFile(file);
    else if (!intoField && Array.from(text.trim()).length > 1) status.attempt(() => take(text));
    else return;
    event.preventDefault();
  };

  document.addEventListener("paste", (event) => {
    if (view.isConnected) takeFrom(event, event.clipboardData);
  });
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
    if (view.isConnected) takeFrom(event, event.dataTransfer);
  });
  return openFile;
}
