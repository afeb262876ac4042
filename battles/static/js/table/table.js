// The table: shows each frame, and then offers the viewer whatever they can do. It holds no rule.

import { Armies } from "./armies.js";
import { boardIn } from "./boards.js";
import { showCheers } from "./cheers.js";
import { Clock } from "./clock.js";
import { HINT, NOTHING_PICKED } from "./controls.js";
import { byId } from "./dom.js";
import { Drawers } from "./drawers.js";
import { showKey } from "./key.js";
import { Legend } from "./legend.js";
import { Log } from "./log.js";
import { say } from "./narrator.js";
import { News } from "./news/news.js";
import { partsVersion, refreshParts } from "./parts.js";
import { showPrompt, showWatching } from "./prompt.js";
import { FrameQueue } from "./queue.js";
import { showSeats } from "./seats.js";
import { Sheet, usesBoard } from "./sheet.js";
import { Director } from "./show/director.js";
import { noteChange, unlessStray } from "./stray_taps.js";
import { showInTitle } from "./title.js";
import { Turn } from "./turn.js";

export class Table {
  #frame; // The one on the board.
  #latest; // The newest to have arrived,
  #status; // and how the seats stand with it.
  #facing = null; // On a shared device, the seat whose edge is nearest.
  #onBoard = null; // The selection that the board shows.
  #offered = { key: null, selection: null, prompt: "" };
  #missed = { after: 0, until: 0 };

  #turn = new Turn({ onChange: () => this.#draw(), onFrame: (frame) => this.onFrame(frame) });
  #choose = unlessStray((choice) => {
    this.#news.noteChoice(choice);
    this.#turn.choose(choice);
  });
  #board = boardIn(byId("board"), {
    onChoice: this.#choose,
    onAction: unlessStray((action) => this.#turn.act(action)),
    onInspect: (thing) => this.#inspect(thing),
    say,
  });
  #director = new Director(this.#board, { over: byId("stage"), beside: byId("telling"), say });
  #sheet = new Sheet(this.#choose);
  #news = new News();
  #legend = new Legend();
  #log = new Log();
  #armies = new Armies(unlessStray((piece) => this.#tapRow(piece)));
  #drawers = new Drawers(() => this.#drawDrawer());
  #clock = new Clock(() => this.#refresh());
  #queue;

  // `start` is the last frame that the viewer saw. Those since are played.
  constructor(frame, start) {
    this.#frame = this.#latest = frame;
    this.#queue = new FrameQueue(start, {
      show: (each, manner) => this.#show(each, manner),
      onPassed: (each) => this.#director.warn(each, this.#view),
      onCaughtUp: () => this.#settle(),
    });
    this.#noteMissed(frame, start);
    this.onFrame(frame);
    this.#drawers.close();
    addEventListener("resize", () => this.#fitDock());
    document.fonts.addEventListener("loadingdone", () => this.#fitDock());
  }

  // What the connection asks and tells.

  seen() {
    return this.#queue.shown;
  }

  onFrame(frame, { wasAway = false } = {}) {
    if (frame.number < this.#latest.number) return;
    if (wasAway) this.#noteMissed(frame, this.#latest.number);
    this.#latest = frame;
    this.#status = frame.table;
    this.#queue.add(frame);
    this.onStatus(frame.table, frame.number);
  }

  onStatus(status, number) {
    if (number && number !== this.#latest.number) return;
    this.#status = status;
    this.#clock.set(status.seconds_left);
    showCheers(status);
    this.#followStatus();
  }

  #followStatus() {
    showInTitle({ isYourTurn: this.#status.deciding });
    if (this.#status.deciding) this.#turn.prepare(this.#latest);
    if (!this.#queue.isRunning) this.#settle();
  }

  onCheck({ version }) {
    // The version starts with the frame's number. Being behind it means that the stream has stalled.
    if (parseInt(version, 10) > this.#latest.number) this.#refresh();
    else this.#followStatus(); // Asks again for any controls or parts that failed to load.
  }

  // What the player does.

  // Gives whether there was anything to skip.
  skip() {
    if (!this.#queue.isRunning) return false;
    this.#queue.skip();
    this.#director.skip();
    return true;
  }

  undo() {
    this.skip();
    this.#turn.send("undo/", this.#latest.number);
  }

  hint() {
    if (this.#drawers.coversTable) this.#drawers.close();
    this.#turn.pick(HINT);
  }

  back() {
    if (this.#drawers.coversTable) this.#drawers.close();
    else if (!this.skip()) this.#turn.pick(NOTHING_PICKED);
  }

  // Opens whatever says more about the line of news.
  explainNews() {
    const piece = this.#news.inspected;
    if (piece) this.#armies.unfold(piece);
    this.#drawers.open(piece ? "armies" : this.#news.showsGoal ? "key" : "log", { focus: true });
    if (piece) this.#armies.scrollTo(piece);
  }

  #inspect(thing) {
    this.#news.inspect(thing, this.#frame.scene, this.#status);
    this.#fitDock();
  }

  #tapRow(piece) {
    const choice = this.#turn.selection?.taps?.[piece.id];
    if (this.#drawers.coversTable) this.#drawers.close();
    noteChange();
    this.#inspect(piece);
    if (choice) this.#turn.choose(choice);
    else if (piece.at) this.#board.focusOn([piece.id]);
  }

  // Showing frames.

  get #view() {
    const { yours, seats } = this.#status;
    return { yours, seat: this.#facing ?? yours[0] ?? null, names: seats.map(({ name }) => name) };
  }

  async #show(frame, { atOnce }) {
    const view = this.#view;
    this.#turn.close();
    this.#draw();
    const isMissed = frame.number > this.#missed.after && frame.number <= this.#missed.until;
    if (frame.number > this.#missed.until) this.#news.showMissed(0);
    try {
      if (atOnce) {
        this.#director.show(frame, view);
        say(frame.events.map(({ text }) => text).join(" "));
      } else {
        showWatching();
        await this.#director.play(frame, {
          ...view,
          behind: () => this.#latest.number - frame.number,
          onScore: () => showSeats(this.#frame, this.#status, frame.scene.standings),
          onPass: () => showSeats(frame, this.#status),
        });
      }
    } finally {
      this.#frame = frame;
      this.#news.add(frame, view, this.#status.is_coached);
      this.#log.add(frame, { isMissed });
      showSeats(frame, this.#status);
    }
  }

  #noteMissed({ number }, lastSeen) {
    if (number === lastSeen) return;
    this.#missed = { after: lastSeen, until: number };
    this.#news.showMissed(number - lastSeen);
  }

  #settle() {
    if (this.#status.deciding) this.#turn.open();
    else this.#turn.close();
    this.#faceWhoeverPlays();
    this.#board.showTracks(this.#news.tracks);
    showSeats(this.#frame, this.#status);
    this.#draw();
    if (this.#status.version !== partsVersion()) this.#refresh();
    else this.#revealEnding();
  }

  // The board is not turned for a question that is answered without it.
  #faceWhoeverPlays() {
    const [{ selection }, { scene, waiting_on: seat }] = [this.#turn, this.#frame];
    if (!selection || !usesBoard(selection) || seat === this.#view.seat) return;
    this.#facing = seat;
    this.#board.show(scene, seat);
  }

  async #refresh() {
    const frame = await refreshParts();
    if (frame) this.onFrame(frame);
  }

  #revealEnding() {
    const button = byId("see-ending");
    if (!this.#frame.outcome || !button.hidden) return;
    button.hidden = false;
    noteChange();
    this.#drawers.open("ending", { focus: true });
  }

  // A piece that has just been selected is drawn a frame ahead of its choices, which take as long again.
  #draw() {
    const { selection } = this.#turn;
    const isNewlySelected = selection?.selected && this.#onBoard && selection.selected !== this.#onBoard.selected;
    if (selection !== this.#onBoard) this.#board.offer(selection);
    this.#onBoard = selection;
    if (!isNewlySelected) return this.#drawDock();
    noteChange();
    byId("battle").dataset.loading = true;
    requestAnimationFrame(() => requestAnimationFrame(() => this.#drawDock()));
  }

  #drawDock() {
    const { selection, picked, isBusy, isLoading } = this.#turn;
    const isShowing = this.#queue.isRunning;
    const key = selection && `${this.#frame.number} ${picked}`;
    const isNew = key !== this.#offered.key;
    if (isNew) noteChange();
    if (selection !== this.#offered.selection) {
      this.#sheet.show(selection, { isNew });
      this.#legend.show(this.#frame, selection);
    }
    const coached = Boolean(selection) && (this.#status.is_coached || picked === HINT);
    const adviser = coached && (picked === HINT ? "Hint:" : "Coach:");
    const prompt = isShowing ? "" : showPrompt(this.#frame, this.#status, selection, adviser);
    if (prompt !== this.#offered.prompt) say(prompt);
    this.#offered = { key, selection, prompt };

    byId("undo").disabled = !this.#status.can_undo;
    byId("hint").disabled = !selection || this.#status.is_coached;
    byId("hint").ariaBusy = String(this.#turn.awaitsHint);
    const state = isShowing ? "showing" : isBusy ? "busy" : this.#frame.outcome ? "over" : selection ? "deciding" : "waiting";
    Object.assign(byId("battle").dataset, { state, number: this.#frame.number, picked, coached, loading: isLoading });
    if (!isShowing) this.#fitDock();
    this.#drawDrawer();
  }

  // The choices have first call on the room, then the news, and then the legend.
  #fitDock() {
    this.#news.showEveryLine();
    for (const part of [this.#sheet, this.#news, this.#legend]) part.fit();
  }

  #drawDrawer() {
    const shown = [this.#frame.scene, this.#status, this.#turn.selection];
    if (this.#drawers.current === "log") this.#log.show();
    if (this.#drawers.current === "armies") this.#armies.show(...shown);
    if (this.#drawers.current === "key") showKey(...shown);
  }
}
