// A timed round of Boggle.
import type { Cell } from "../../package/types.js";
import { countOf, nameOfMinutes } from "../labels.js";
import { playable } from "../languages.js";
import type { Shared } from "../link.js";
import { Draft } from "../store/draft.js";
import { Shelf } from "../store/shelf.js";
import { askToKeep } from "../store/storage.js";
import { topologyOf } from "../topology.js";
import { ask } from "../ui/ask.js";
import { Board } from "../ui/board.js";
import { button, Form, keepingFocus, tool, toolbar } from "../ui/controls.js";
import { dockForView } from "../ui/dock.js";
import { h } from "../ui/dom.js";
import { Status } from "../ui/status.js";
import { t } from "../words.js";
import { dayOf, record, today } from "./days.js";
import { ignoreSecondTap } from "./double-tap.js";
import { Entry } from "./entry.js";
import { Helper } from "./helper.js";
import { Referee } from "./referee.js";
import { linkFor, nameOfRound, resultOf } from "./result.js";
import {
  type Choices,
  newRound,
  parseChoices,
  type Phase,
  phaseOf,
  type Round,
  roundRules,
  scoreOf,
  usualChoices,
  verdictOn,
} from "./round.js";
import { ScoreSheet } from "./score-sheet.js";
import type { Table } from "./table.js";
import { Terms } from "./terms.js";
import { Verdict } from "./verdict.js";

const NO_BOARD = Array.from({ length: 4 }, () => ["", "", "", ""]);

export class BoggleTable implements Table {
  readonly #choices = new Draft("boggle-choices", parseChoices, usualChoices);
  readonly #shelf = new Shelf("boggle", roundRules, () => this.#catchUp());
  readonly #status = new Status();
  readonly #referee = new Referee(this.#status.engine);
  readonly #form = new Form(this.#choices.value, (key) => this.#follow(key));
  readonly #board = new Board("boggle");
  readonly #entry = new Entry(
    this.#board,
    () => this.#round,
    (word, path) => this.#judge(word, path),
  );
  readonly #verdict = new Verdict();
  readonly #helper: Helper = new Helper(this.#board, this.#referee, () => this.#showHints());
  readonly #sheet = new ScoreSheet(this.#helper.element, ({ cells }) => {
    this.#board.showPath(cells);
    this.#board.reveal(cells);
  });
  readonly #terms = new Terms(this.#form, this.#helper.table);
  readonly #start = button(t("Start"), (click) => this.#begin(click), "primary");
  readonly #finish = tool(t("Finish"), "flag", () => this.#change({ endsAt: Date.now() }));
  /** It takes the place of Finish, where the second tap of a double tap lands. */
  readonly #again = tool(t("Play again"), "again", ({ detail: taps }) => {
    if (taps <= 1) void this.#playAgain(dayOf(this.#round) ? this.#minutes : this.#choices.value.minutes);
  });
  readonly #share = tool(t("Share"), "share", () => {
    if (this.#round) void this.#status.shareText(resultOf(this.#round, this.#minutes));
  });
  readonly #panel = h(
    "section",
    { class: "card panel", "aria-label": t("This round") },
    this.#terms.element,
    this.#entry.element,
    this.#sheet.missed.stepper,
    h("div", { class: "scoreline" }, this.#sheet.score, this.#verdict.element),
    this.#sheet.element,
  );
  readonly desk = [
    h("div", { class: "stage" }, this.#board.element, this.#start),
    this.#panel,
    toolbar(
      ...[
        tool(t("New board"), "dice", () => void this.#leaveFor(t("New board"), () => this.#roll(this.#choices.value))),
        tool(
          t("Board of the day"),
          "day",
          () => void this.#leaveFor(t("Board of the day"), () => this.#rollDay(today())),
        ),
        tool(t("Copy link"), "link", () => void this.#copyLink()),
        this.#share,
        this.#finish,
        this.#again,
        this.#board.zoom,
      ].map(keepingFocus),
    ),
  ];
  readonly settings = this.#terms.settings;
  #shownPhase: Phase | undefined;

  constructor() {
    this.#share.className = "primary";
    setInterval(() => {
      if (!this.#panel.isConnected) return;
      this.#entry.tick();
      if (phaseOf(this.#round) !== this.#shownPhase) this.#draw();
    }, 250);
  }

  async show(shared?: Shared): Promise<void> {
    dockForView(this.#status.element);
    this.#draw();
    if (shared) await this.#open(shared);
    else if (!this.#round) this.#roll(this.#choices.value);
    this.#entry.focus();
  }

  get #round(): Round | undefined {
    return this.#shelf.game;
  }

  get #minutes(): number {
    return this.#round?.minutes ?? (dayOf(this.#round) ? usualChoices() : this.#choices.value).minutes;
  }

  /** A board that has been played before is taken up where it was left. A link with another time then offers a new round. */
  async #open(shared: Shared): Promise<void> {
    const { grid, game = "classic", lang = "en", values, minutes, day } = shared;
    const sent = newRound({ grid, game, lang, values, minutes, day, ...topologyOf(shared) });
    const known = this.#shelf.resume(sent);
    if (!this.#shelf.holds(sent) && !(await this.#mayLeave(t("Open the link")))) return;
    this.#deal(known);
    if (minutes !== undefined && minutes !== (known.minutes ?? minutes)) await this.#playAgain(minutes);
  }

  async #mayLeave(action: string): Promise<boolean> {
    if (phaseOf(this.#round) !== "playing") return true;
    return ask(t("Leave this round?"), t("The clock is still running on this board."), {
      yes: action,
      no: t("Keep playing"),
    });
  }

  async #leaveFor(action: string, leave: () => void): Promise<void> {
    if (await this.#mayLeave(action)) leave();
    else this.#entry.focus();
  }

  /** The choices apply at once to a board that has not been started, and otherwise to the next. */
  #follow(key: keyof Choices): void {
    const choices = this.#choices.value;
    this.#choices.save();
    if (phaseOf(this.#round) !== "ready") return;
    const day = dayOf(this.#round);
    if (day && key === "lang") this.#rollDay(day);
    else if (key === "minutes") this.#change({ minutes: choices.minutes });
    else this.#roll(choices);
  }

  #rollDay(day: string): void {
    this.#roll({ ...usualChoices(), lang: this.#choices.value.lang }, day);
  }

  #roll(choices: Choices, day?: string): void {
    this.#status.engine.abandon();
    this.#status.clear();
    this.#start.disabled = true; // or the new board would land on a round that had begun
    this.#status.attempt(
      async () => {
        const round = await this.#referee.deal(choices, day);
        this.#deal({ ...round, minutes: choices.minutes });
      },
      () => {
        this.#start.disabled = false;
        if (this.#round) this.#choose({ lang: this.#round.lang }); // or the menu would name another than the board's
      },
    );
  }

  #choose({ lang, ...others }: Partial<Choices>): void {
    Object.assign(this.#choices.value, others, lang && lang in playable && { lang });
    this.#choices.save();
    this.#form.refresh();
  }

  /** The choices then show what is being played; but a board of the day leaves the player's own as they were. */
  #deal(round: Round): void {
    const choices = this.#choices.value;
    const { game, lang, minutes = choices.minutes, neighbours = "eight", wrap = false, values = "" } = round;
    this.#choose(
      dayOf(round)
        ? { lang }
        : { lang, game, minutes, neighbours, wrap, ...(values !== choices.values.trim() && { values }) },
    );
    this.#status.engine.abandon();
    this.#status.clear();
    this.#start.disabled = false;
    this.#shelf.put(round);
    this.#draw();
  }

  /** A board keeps only its latest round, so this is the one way to lose one. */
  async #playAgain(minutes: number): Promise<void> {
    const round = this.#round;
    if (!round) return;
    const question = t("Play this board again, for {}?", nameOfMinutes(minutes));
    const detail = t("That erases your round of {}.", countOf.words(scoreOf(round.guesses).words));
    if (await ask(question, detail, { yes: t("Erase and play"), no: t("Keep my round") }))
      this.#deal({ ...this.#shelf.again(round), minutes });
  }

  /** The clock waits for the language's words. */
  #begin(click: MouseEvent): void {
    const round = this.#round;
    if (!round) return;
    ignoreSecondTap(click, this.#board.element);
    this.#status.clear();
    this.#status.attempt(async () => {
      await this.#referee.prepare(round);
      if (!this.#shelf.holds(round) || phaseOf(this.#round) !== "ready" || !this.#panel.isConnected) return;
      this.#change({ minutes: this.#minutes, endsAt: Date.now() + this.#minutes * 60_000 });
      this.#board.reveal();
      this.#entry.focus();
    });
  }

  #change(changes: Partial<Round>): void {
    if (this.#round) this.#shelf.put({ ...this.#round, ...changes });
    this.#draw();
  }

  async #copyLink(): Promise<void> {
    if (this.#round && (await this.#status.share(linkFor(this.#round, this.#minutes)))) this.#entry.focus();
  }

  #judge(word: string, path: Cell[]): void {
    const asked = this.#round;
    if (!asked) return;
    this.#status.clear();
    this.#status.attempt(
      async () => {
        const guess = await this.#referee.judge(asked, word, path);
        const round = this.#shelf.resume(asked);
        const { text, isGood } = verdictOn(guess, round);
        const isNew = round.attempt === asked.attempt && !round.guesses.some(({ word }) => word === guess.word);
        if (isNew) this.#shelf.put({ ...round, guesses: [guess, ...round.guesses] });
        this.#catchUp();
        this.#verdict.say(text, isGood);
      },
      () => this.#entry.giveBack(word),
    );
  }

  /** Shows new words without disturbing one that is being traced. */
  #catchUp(): void {
    if (this.#round) record(this.#round);
    if (this.#shownPhase !== "playing" || phaseOf(this.#round) !== "playing") {
      this.#draw();
      return;
    }
    this.#sheet.showGuesses(this.#round?.guesses ?? []);
    this.#showHints();
  }

  #showHints(): void {
    this.#status.attempt(() => this.#helper.show(this.#round));
  }

  #draw(): void {
    const round = this.#round;
    const wasPlaying = this.#shownPhase === "playing";
    const phase = (this.#shownPhase = phaseOf(round));
    const grid = round?.grid ?? NO_BOARD;
    this.#panel.dataset.phase = phase;
    this.#board.draw(
      phase === "ready" ? grid.map((line) => line.map((tile) => (tile === "." ? tile : ""))) : grid,
      "boggle",
      round,
    );
    this.#board.grid.inert = phase === "ready";
    this.#board.grid.classList.toggle("draggable", phase === "playing");
    this.#start.hidden = phase !== "ready" || !round;
    this.#terms.show(round, this.#minutes);
    this.#sheet.score.hidden = this.#sheet.element.hidden = phase === "ready";
    this.#entry.element.hidden = this.#finish.hidden = phase !== "playing";
    this.#sheet.missed.stepper.hidden = this.#again.hidden = this.#share.hidden = phase !== "over";
    this.#entry.clear();
    this.#entry.tick();
    this.#verdict.say(round && phase === "over" ? nameOfRound(round, this.#minutes) : "");
    this.#sheet.showGuesses(round?.guesses ?? []);
    this.#sheet.hideMissed();
    this.#showHints();
    if (round) record(round);
    if (round && phase === "over") this.#status.attempt(() => this.#drawMissed(round, wasPlaying));
  }

  async #drawMissed(round: Round, hasJustEnded: boolean): Promise<void> {
    const answer = await this.#referee.solve(round);
    if (round !== this.#round) return;
    this.#sheet.showMissed(answer, round.guesses);
    if (!hasJustEnded) return;
    if (!(document.activeElement as HTMLElement).offsetParent) this.#sheet.missed.focus(); // what had it is gone
    askToKeep();
  }
}
