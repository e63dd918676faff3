// The library's own SVG pages, which are what is previewed and printed.
import { fill, h } from "../ui/dom.js";
import { t } from "../words.js";

export const parsePage = (page: string) => new DOMParser().parseFromString(page, "image/svg+xml").documentElement;

/** As an image, in which nothing that a user typed can act on the page. */
export const urlOfPage = (page: string) => URL.createObjectURL(new Blob([page], { type: "image/svg+xml" }));

export const nameOfPage = (index: number, isLoneSheet: boolean) =>
  !isLoneSheet ? t("Page {}", index + 1) : index === 0 ? t("Puzzle") : t("Key");

export class Pages {
  readonly element = h("div", { class: "pages", tabindex: 0, role: "group", "aria-label": t("Pages") });
  /** What the browser's own Print command gives while there are no pages. */
  readonly excuse = h("p", { class: "excuse" });
  readonly #paper = new CSSStyleSheet();
  #urls: string[] = [];

  constructor() {
    document.adoptedStyleSheets.push(this.#paper);
  }

  /** Leaves the old pages in sight, but not to be printed. */
  outdate(): void {
    this.element.ariaBusy = "true";
    fill(this.excuse, t("The puzzle is still being made. Print again in a moment."));
  }

  clear(reason: string): void {
    this.show([], false);
    fill(this.excuse, `${t("There is no puzzle to print.")} ${reason}`);
  }

  /** `isLoneSheet` if they are one puzzle and its key. */
  show(pages: string[], isLoneSheet: boolean): void {
    for (const url of this.#urls) URL.revokeObjectURL(url);
    this.#urls = pages.map(urlOfPage);
    fill(this.element, ...this.#urls.map((src, index) => h("img", { src, alt: nameOfPage(index, isLoneSheet) })));
    fill(this.excuse);
    this.element.ariaBusy = "false";
    if (!pages[0]) return;
    const svg = parsePage(pages[0]);
    this.#paper.replaceSync(
      `@page sheet { size: ${svg.getAttribute("width") ?? ""} ${svg.getAttribute("height") ?? ""}; margin: 0 }`,
    );
  }
}
