// What was made, as files and for the clipboard.
import type { Tiles } from "../model.js";
import { askToKeep } from "../store/storage.js";
import { button, tool } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import type { Status } from "../ui/status.js";
import { t } from "../words.js";
import { copyAsTable } from "./clipboard.js";
import type { Order } from "./order.js";
import { nameOfPage, urlOfPage } from "./pages.js";
import { toPng } from "./png.js";

const MOST_SINGLE_PAGES = 4;

export interface Made {
  title: string;
  pages: string[];
  results: { grid: Tiles }[];
  /** What made it, unless it is Boggle sheets. */
  order?: Order;
}

export const isLoneSheet = ({ pages, results }: Made) => pages.length <= 2 && results.length === 1;

const stemOf = (title: string) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 60) ?? "puzzle";

export class Exports {
  readonly pdf = tool(t("Save PDF"), "save", () => this.#save(({ pages }) => this.#toPdf(pages), ".pdf"));
  readonly element = h("div", { class: "downloads" });
  #made: Made | undefined;
  #urls: string[] = [];

  constructor(private readonly status: Status) {
    this.pdf.className = "primary";
  }

  /** Leaves them in sight, but not to be used. */
  outdate(): void {
    this.#made = undefined;
    for (const action of [this.pdf, ...this.element.querySelectorAll("button")]) action.disabled = true;
    for (const link of this.element.querySelectorAll("a")) link.removeAttribute("href");
  }

  show(made: Made | undefined): void {
    for (const url of this.#urls.splice(0)) URL.revokeObjectURL(url);
    this.#made = made;
    this.pdf.disabled = !made;
    fill(this.element);
    if (!made) return;
    const { title, pages, results, order } = made;
    const linkTo = (href: string, label: string, ending: string) => {
      this.#urls.push(href);
      return h("a", { href, download: stemOf(title) + ending }, label);
    };
    const singly = (pages.length > MOST_SINGLE_PAGES ? [] : pages).flatMap((page, index) => {
      const name = nameOfPage(index, isLoneSheet(made));
      return [
        button(`${name} PNG`, () => this.#save(() => toPng(page), `-${stemOf(name)}.png`)),
        linkTo(urlOfPage(page), `${name} SVG`, `-${stemOf(name)}.svg`),
      ];
    });
    const json = new Blob(
      results.map((result) => `${JSON.stringify(result)}\n`),
      { type: "application/json" },
    );
    fill(
      this.element,
      h("span", {}, t("Download:")),
      order?.book !== undefined &&
        button(t("Cover PDF"), () => this.#save(async () => this.#toPdf([await this.cover(order)]), "-cover.pdf")),
      order && button("Word", () => this.#save(() => this.#toDocx(order), ".docx")),
      ...singly,
      linkTo(URL.createObjectURL(json), "JSON", ".json"),
      order && results.length === 1 && button(t("Copy as table"), () => this.#copy(results[0]?.grid ?? [])),
    );
  }

  /** In SVG. */
  async cover(order: Order): Promise<string> {
    return (await this.status.engine.run("make", { ...order, coverOnly: true, format: "svg" })).pages[0] ?? "";
  }

  async #toDocx(order: Order): Promise<Blob> {
    const { bytes = "" } = await this.status.engine.run("make", { ...order, format: "docx" });
    return new Blob([bytes], { type: "application/vnd.openxmlformats-officedocument.wordprocessingml.document" });
  }

  async #toPdf(pages: string[]): Promise<Blob> {
    const unloaded = (cause: unknown) => {
      throw new Error(t("The part for PDFs could not be loaded. Check your connection, then reload."), { cause });
    };
    const { loadFonts, writePdf } = await import("./pdf/pdf-writer.js").catch(unloaded);
    const fonts = await loadFonts().catch(unloaded);
    return writePdf(pages, fonts, (done) => this.status.note([t("Page {}", done)])).finally(() => this.status.clear());
  }

  #copy(grid: Tiles): void {
    try {
      copyAsTable(grid);
      this.status.note([t("Copied.")]);
    } catch (error) {
      this.status.fail(error as Error);
    }
  }

  #save(make: (made: Made) => Promise<Blob>, ending: string): void {
    const made = this.#made;
    if (!made) return;
    this.status.attempt(async () => saveFile(stemOf(made.title) + ending, await make(made)));
    askToKeep();
  }
}
