// The picture that a grid was read from, to check the grid against: whole beside the words, and close up for one tile.
import type { Cell } from "../../package/types.js";
import { nameOf } from "../labels.js";
import { sameCell } from "../model.js";
import { isHole, partsOf } from "../tiles.js";
import { fetchFile } from "../store/files.js";
import { button, iconButton, keepingFocus } from "../ui/controls.js";
import { placeDock } from "../ui/dock.js";
import { fill, h } from "../ui/dom.js";
import type { Offer } from "../ui/messages.js";
import type { Status } from "../ui/status.js";
import { t } from "../words.js";
import type { Editor } from "./editor.js";
import type { Picture } from "./picture.js";
import { secondLook } from "./second-look.js";
import { Viewer } from "./viewer.js";
import type { Work } from "./work.js";

const TYPING_PAUSE_MS = 600;

export class PictureCheck {
  readonly #whole = new Viewer(t("The picture"));
  readonly #check = button("", () => this.#goOn());
  readonly element = h(
    "div",
    { class: "picture-check" },
    this.#whole.element,
    this.#check,
    iconButton(t("Remove the picture"), "close", () => {
      this.work.replace({ [this.work.state.kind]: { ...this.work.sheet, picture: undefined } });
      this.onChange();
    }),
  );
  readonly #spot = new Viewer(t("That spot of the picture"));
  readonly #caption = h("p");
  readonly #accept = button("", () => this.#goOn(this.editor.current), "primary");
  /** It is among the messages, which keep clear of both the tile and a phone's keyboard. */
  readonly #closeUp = keepingFocus(
    h("div", { class: "toast close-up", hidden: true }, this.#spot.element, this.#caption, this.#accept),
  );
  #source: { id: string; url?: string } | undefined;
  #timer: number | undefined;

  /** `onChange` is called when this has changed the sheet. */
  constructor(
    private readonly work: Work,
    private readonly editor: Editor,
    private readonly status: Status,
    private readonly onChange: () => void,
  ) {
    const { grid } = editor.board;
    status.element.append(this.#closeUp);
    grid.addEventListener("focusout", () => (this.#closeUp.hidden = true));
    grid.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.putAway();
    });
    // Before the editor hears it, to which Enter is the end of a row.
    const onEnter = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.isComposing || this.#closeUp.hidden || this.#doubtful.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      this.#goOn(editor.current);
    };
    grid.addEventListener("keydown", onEnter, { capture: true });
  }

  /** To go through the doubtful tiles, if there are any. */
  get offer(): Offer | undefined {
    const { length } = this.#doubtful;
    return length > 0 ? { label: t("Check {} tile|Check {} tiles", length), take: () => this.#goOn() } : undefined;
  }

  draw(): void {
    const { picture } = this.work.sheet;
    const doubtful = this.#doubtful;
    this.editor.board.showDoubts(doubtful);
    this.element.hidden = this.#closeUp.hidden = true;
    if (!picture) return;
    this.#load(picture);
    const cells = picture.centres.flatMap((line, row) => line.map((_, col): Cell => [row, col]));
    this.#whole.show(picture, cells, 1.1, doubtful);
    this.element.hidden = false;
    this.#check.hidden = doubtful.length === 0;
    fill(this.#check, this.offer?.label);
    if (this.editor.board.grid.contains(document.activeElement)) this.#drawCloseUp(picture, this.editor.current);
  }

  putAway(): void {
    this.#closeUp.hidden = true;
  }

  /** Once typing has paused, lets new words or another language decide the tiles that are still in doubt. */
  reconsider(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.status.attempt(async () => {
        const notes = await secondLook(this.work, this.status.engine);
        if (notes.length === 0) return;
        this.onChange();
        this.status.note(notes);
      });
    }, TYPING_PAUSE_MS);
  }

  get #doubtful(): Cell[] {
    return this.work.sheet.picture?.doubtful.filter((cell) => this.editor.board.tile(cell)) ?? [];
  }

  /** To the next doubtful tile; or, after the last, back to the words. */
  #goOn(checked?: Cell): void {
    const { board } = this.editor;
    const [row, col] = checked ?? [-1, 0];
    if (checked) this.work.vouchFor(checked);
    this.work.save();
    const next = this.#doubtful.find((cell) => (cell[0] - row || cell[1] - col) > 0) ?? this.#doubtful[0];
    this.status.clear();
    board.tile(board.cursor)?.blur(); // so that typing starts afresh, even if the cursor is on the next one already
    if (next) board.focus(next);
    else if (matchMedia("(pointer: fine)").matches) board.focus(board.cursor);
    this.draw();
    if (!next) this.putAway();
  }

  #drawCloseUp(picture: Picture, cell: Cell): void {
    const [row, col] = cell;
    if (!picture.centres[row]?.[col]) return;
    const { face } = partsOf(this.work.sheet.tiles[row]?.[col] ?? "");
    const others = this.#doubtful.filter((other) => !sameCell(cell, other));
    this.#spot.show(picture, [cell], 1.3, [cell]);
    fill(
      this.#caption,
      h("strong", {}, isHole(face) ? t("A hole") : face.charAt(0).toUpperCase() + face.slice(1)),
      h("small", {}, nameOf(cell)),
      others.length < this.#doubtful.length && h("small", {}, t("Type to correct it")),
    );
    fill(this.#accept, others.length > 0 ? t("OK, next") : t("OK"));
    this.#closeUp.hidden = false;
    placeDock();
  }

  /** The tiles serve without a picture that the browser no longer has. */
  #load({ file }: Picture): void {
    if (this.#source?.id === file.id) return;
    URL.revokeObjectURL(this.#source?.url ?? "");
    const source: { id: string; url?: string } = (this.#source = { id: file.id });
    const show = (bytes?: Uint8Array) => {
      if (source !== this.#source) return;
      source.url = bytes && URL.createObjectURL(new Blob([bytes as BlobPart]));
      for (const viewer of [this.#whole, this.#spot]) viewer.setSource(source.url);
    };
    show();
    fetchFile(file).then(show, () => undefined);
  }
}
