// Grids that arrive whole: pasted, dropped, or opened as a file, in text or in a picture. Every file goes through `openFile`.
import { Cancelled } from "../engine/client.js";
import { Failure } from "../engine/failure.js";
import { nameOfSize } from "../labels.js";
import { type Kind, lettersOf } from "../model.js";
import { bytesOf, listenForDrops } from "../ui/files.js";
import type { Offer } from "../ui/messages.js";
import type { Status } from "../ui/status.js";
import { t } from "../words.js";
import type { Doubt } from "./editor.js";
import { asPicture } from "./picture.js";
import { isPlainlyAList, listForGridOnScreen, readAsList } from "./lists.js";
import { readAs, readGrid, type Source } from "./reading.js";
import type { State } from "./state.js";
import type { Work } from "./work.js";

const solveAs: Record<Kind, string> = {
  boggle: t("Solve it as Boggle"),
  search: t("It is a word search"),
  strands: t("It is Strands"),
};

const MOST_PAGES_TRIED = 12;

const sourceOf = async (file: File): Promise<Source> => ({
  name: file.name,
  content: await bytesOf(file),
  picture: await asPicture(file),
});

interface Listener {
  onGrid(changes: Partial<State>): void;
  /** The grid on screen stays. `text` is what could not be read, unless it came in a file. */
  onRefusal(text: string | undefined): void;
  /** What came was no grid, but a list. */
  onWords(words: string[], file: File | undefined): void;
  /** What to offer with a new grid's notes. */
  nextStep(): Offer | undefined;
}

export class Intake {
  #picture: Source | undefined;

  /** Listens on the whole page while `view` is on it. */
  constructor(
    view: HTMLElement,
    private readonly work: Work,
    private readonly status: Status,
    private readonly listener: Listener,
  ) {
    document.addEventListener("paste", (event) => {
      if (view.isConnected) this.#takeFrom(event, event.clipboardData);
    });
    listenForDrops(view, (event) => {
      this.#takeFrom(event, event.dataTransfer);
    });
  }

  /** A picture takes long enough that its words may be typed meanwhile, which must not cancel it. */
  get isReadingPicture(): boolean {
    return this.#picture !== undefined;
  }

  /** Gives up on a picture that is being read. */
  forget(): void {
    this.#picture = undefined;
  }

  openFile(file: File): void {
    this.#attempt(async () => {
      const isPdf = (await file.slice(0, 5).text()) === "%PDF-";
      await (isPdf ? this.#readPdf(file, 1) : this.#readGridOrList(await sourceOf(file), file));
    });
  }

  readText(text: string): void {
    this.#attempt(() => this.#readGridOrList({ name: t("the pasted grid"), content: text }), text);
  }

  /** Tells of typing that does not fit the board, and offers the grid that the engine makes of it, if there is one. */
  raise({ reason, text }: Doubt): void {
    const { state } = this.work;
    this.status.note([reason]);
    if (text === undefined) return;
    readAs(state.kind, text, state, this.status.engine).then(
      (grid) => {
        if (grid.rows === 1) return;
        const take = () => {
          this.readText(text);
        };
        this.status.note([reason], { label: t("Read it as {}", nameOfSize(grid)), take });
      },
      () => undefined, // it is no grid yet, or another key has been pressed
    );
  }

  #takeFrom(event: Event, data: DataTransfer | null): void {
    const intoField = (event.target as Element).matches("textarea, input:not(.tile, [type=radio], [type=file])");
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    // A spreadsheet puts a picture on the clipboard beside its text, and a file manager puts a name beside its file.
    if (file && (event.type === "drop" || !text || text.trim().endsWith(file.name))) this.openFile(file);
    else if (!intoField && lettersOf(text.trim().slice(0, 200)).length > 1) this.readText(text);
    else return;
    event.preventDefault();
  }

  #attempt(reading: () => Promise<void>, text?: string): void {
    reading().catch((error: unknown) => {
      if (!(error instanceof Cancelled)) this.#refuse(error as Error, text);
    });
  }

  #refuse(error: Error, text?: string, offer?: Offer): void {
    this.listener.onRefusal(text);
    this.status.fail(error, offer);
  }

  /** The first page with a grid, from this one on. */
  async #readPdf(file: File, first: number): Promise<void> {
    const { drawPage } = await import("./pdf-pages.js").catch((cause: unknown) => {
      throw new Error(t("The part for PDFs could not be loaded. Check your connection, then reload."), { cause });
    });
    for (let number = first; ; number++) {
      const { picture, pageCount } = await drawPage(file, number);
      const take = () => this.#attempt(() => this.#readPdf(file, number + 1));
      const next = number < pageCount ? { label: t("Try page {}", number + 1), take } : undefined;
      try {
        await this.#read(await sourceOf(picture), undefined, next);
        return;
      } catch (error) {
        const hasNoGrid = error instanceof Failure && error.messages[0]?.id === "no-grid-in-picture";
        if (!hasNoGrid || !next || number - first + 1 === MOST_PAGES_TRIED) throw error;
      }
    }
  }

  async #readGridOrList(source: Source, file?: File): Promise<void> {
    const { state } = this.work;
    const { engine } = this.status;
    const listed = await listForGridOnScreen(source, state, engine);
    try {
      if (listed) this.listener.onWords(listed, file);
      else await this.#read(source);
    } catch (error) {
      const words = error instanceof Failure && (await readAsList(source, state, engine));
      if (!words) throw error;
      const take = () => this.listener.onWords(words, file);
      if (isPlainlyAList(words)) take();
      else this.#refuse(error, file ? undefined : String(source.content), { label: t("Words to look for"), take });
    }
  }

  async #read(source: Source, kind?: Kind, nextPage?: Offer): Promise<void> {
    const { work, status } = this;
    status.engine.abandon();
    this.#picture = source.picture && source;
    const { changes, notes, orElse } = await readGrid(source, work.state, status.engine, kind).finally(() => {
      if (this.#picture === source) this.#picture = undefined;
    });
    this.listener.onGrid(changes);
    const take = () => {
      work.undoReplacement();
      this.#attempt(() => this.#read(source, orElse));
    };
    const otherKind = orElse && { label: solveAs[orElse], take };
    if (nextPage) notes.unshift(t("This is {}", source.name));
    status.note(notes, nextPage ?? otherKind ?? this.listener.nextStep());
  }
}
