// An error or some notes, which stay until they are replaced or closed.
import { t } from "../words.js";
import { button, iconButton, keepingFocus, row } from "./controls.js";
import { placeDock } from "./dock.js";
import { type Child, fill, h } from "./dom.js";
import { type Advisor, asSentences, type Offer, offersFor, type Saying } from "./wording.js";

export type { Offer };

export class Messages {
  // A live region must be in the page before its words are, or it is not heard.
  readonly #error = h("div", { role: "alert" });
  readonly #notes = h("div", { role: "status" });
  readonly element = h("div", { class: "messages" }, this.#error, this.#notes);
  /** The words of the last message that the user closed. */
  #closed = "";

  constructor(private readonly advisor?: Advisor) {}

  fail(saying: Saying, offer?: Offer): void {
    this.#show(this.#error, this.#contentOf([saying], "error", offer));
  }

  note(notes: Saying[], offer?: Offer): void {
    this.#show(this.#notes, this.#contentOf(notes, "note", offer));
  }

  /** For notes that come again at every key. Once closed, they stay so until they change; a phone shows them folded. */
  remind(notes: Saying[]): void {
    const content = this.#contentOf(notes, "note");
    this.#show(this.#notes, content.map((part) => part.textContent).join("") === this.#closed ? [] : content);
    const toast = this.#notes.firstElementChild;
    const unfold = iconButton(t("Show all"), "unfold", () => toast?.classList.remove("folded"));
    unfold.classList.add("unfold");
    toast?.classList.add("folded");
    toast?.lastElementChild?.before(keepingFocus(unfold));
  }

  clear(): void {
    fill(this.#error);
    fill(this.#notes);
  }

  /** Where the clipboard is out of reach, as it is without HTTPS, the link is shown for copying by hand. */
  async share(link: string, remark = ""): Promise<boolean> {
    const box = h("input", { readonly: true, value: link, dir: "ltr", "aria-label": t("Link") });
    return this.#copy(box, `${t("Link copied.")} ${remark}`.trim(), `${t("Copy this link.")} ${remark}`.trim());
  }

  /** Through the system's share sheet, or else the clipboard. */
  async shareText(text: string): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
      await this.#copy(
        h("textarea", { readonly: true, rows: 3, "aria-label": t("Share") }, text),
        t("Copied."),
        t("Copy this."),
      );
    }
  }

  async #copy(box: HTMLInputElement | HTMLTextAreaElement, ifDone: string, ifNot: string): Promise<boolean> {
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(box.value);
    } catch {
      isCopied = false;
    }
    this.#show(this.#notes, [h("p", { class: "note" }, isCopied ? ifDone : ifNot), box]);
    if (!isCopied) box.select();
    this.#closeAtNextPress(box);
    return isCopied;
  }

  #contentOf(sayings: Saying[], style: string, offer?: Offer): HTMLElement[] {
    const lines = sayings.flatMap((saying) => asSentences(saying, this.advisor));
    const buttons = [...(offer ? [offer] : []), ...offersFor(sayings, this.advisor)].map(({ label, take }) =>
      keepingFocus(
        button(label, () => {
          this.clear();
          take();
        }),
      ),
    );
    return [
      ...lines.map((text) => h("p", { class: style, dir: "auto" }, text)),
      ...(buttons.length > 0 ? [row(...buttons)] : []),
    ];
  }

  #closeAtNextPress(shown: HTMLElement): void {
    const close = ({ target }: Event) => {
      if (this.element.contains(target as Node)) return;
      removeEventListener("pointerdown", close);
      if (this.element.contains(shown)) this.clear();
    };
    addEventListener("pointerdown", close);
  }

  #show(region: HTMLElement, content: Child[]): void {
    this.clear();
    if (content.length === 0) return;
    const close = iconButton(t("Close"), "close", () => {
      this.#closed = region.textContent;
      this.clear();
    });
    // It can take the focus, so that a long one can be scrolled by keyboard.
    const body = h("div", { tabindex: content.length > 2 && 0 }, ...content);
    fill(region, h("div", { class: "toast" }, body, keepingFocus(close)));
    placeDock();
  }
}
