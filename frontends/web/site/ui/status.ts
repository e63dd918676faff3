// A view's line to the engine, and its messages: of errors, notes and long jobs.
import { Cancelled, EngineClient } from "../engine/client.js";
import { t } from "../words.js";
import { button } from "./controls.js";
import { placeDock } from "./dock.js";
import { h } from "./dom.js";
import { Messages } from "./messages.js";
import type { Advisor, Saying } from "./wording.js";

const PATIENCE_MS = 600;

export class Status extends Messages {
  readonly engine = new EngineClient((busy) => {
    this.#setBusy(busy);
  });
  readonly #working = h(
    "p",
    { class: "toast working", hidden: true },
    h("span", {}, t("Working…")),
    button(t("Cancel"), () => {
      this.engine.cancel();
      this.note([t("Cancelled.")]);
      this.#onFailure?.(t("Cancelled."));
    }),
  );
  #timer: number | undefined;
  #onFailure: ((reason: Saying) => void) | undefined;

  constructor(advisor?: Advisor) {
    super(advisor);
    this.element.append(this.#working);
  }

  /**
   * Runs `work`, and shows its error if it fails. Then, or if the user cancels it, `onFailure` takes away results that no
   * longer fit what the view shows.
   */
  attempt(work: () => Promise<void>, onFailure?: (reason: Saying) => void): void {
    this.#onFailure = onFailure ?? this.#onFailure;
    work()
      .catch((error: unknown) => {
        if (error instanceof Cancelled) return;
        this.fail(error as Error);
        onFailure?.(error as Error);
      })
      .finally(() => {
        if (this.#onFailure === onFailure) this.#onFailure = undefined;
      });
  }

  #setBusy(busy: boolean): void {
    if (busy) {
      this.#timer ??= window.setTimeout(() => {
        this.#working.hidden = false;
        placeDock();
      }, PATIENCE_MS);
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#working.hidden = true;
  }
}
