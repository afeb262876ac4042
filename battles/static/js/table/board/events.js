// How each kind of event is shown. Each takes the pieces a step towards the scene after the move.

import { bittenTo, Effects } from "./effects.js";
import { GLIDE_MS } from "./framing.js";
import { bearing, clamp, distance, minus, polar, same } from "./geometry.js";
import { hasState } from "./pieces.js";
import { SQUARE } from "./plan.js";

const ARMS_LENGTH = 0.8 * SQUARE; // Between two bases. Any further, and something is thrown.
const BITE_MS = 260;
const WORDY = ["damage", "heal", "save"]; // Their own words go next to the piece, and a rule's above.
const CORNER_MS = 80;
const FIGHTS = ["attack", "cast", "blast", "damage", "eat"];

class Showing {
  constructor(event, sceneAfter, { stage, changes, motion }) {
    Object.assign(this, { event, stage, changes, motion });
    this.effects = new Effects(stage, motion);
    // Events of the first release name no pieces, but their marks start and end on them.
    this.id = event.piece ?? this.#idAt(event.mark?.start);
    this.targetId = event.target ?? (event.mark?.kind === "move" ? undefined : this.#idAt(event.mark?.end));
    this.before = stage.pieces.get(this.id);
    this.after = sceneAfter.pieces.find((piece) => piece.id === this.id);
    this.destination = event.mark?.end ?? this.after?.at;
  }

  // What the camera should show.
  places(kind) {
    const going = ["move", "arrive"].includes(kind) ? this.destination : this.event.mark?.end;
    return [...this.stage.placesOf([this.id, this.targetId]), this.event.mark?.start, going].filter(Boolean);
  }

  get subject() {
    return this.#token(this.id, this.event.mark?.start);
  }

  get target() {
    return this.#token(this.targetId, this.event.mark?.end);
  }

  async move() {
    if (!this.before || !this.destination) return this.#trace("move", 300);
    const from = this.stage.centreOf(this.id);
    const ms = from ? clamp(200 + 1.5 * distance(from, this.stage.pixel(this.destination)), 260, 560) : 260;
    const via = this.event.mark?.via ?? [];
    if (this.before.at) this.stage.marks = [{ kind: "move", start: this.before.at, via, end: this.destination }];
    const legMs = (ms + CORNER_MS * via.length) / (via.length + 1);
    for (const at of [...via, this.destination]) {
      await this.#change({ at }, legMs);
      await this.motion.wait(legMs);
    }
  }

  async arrive() {
    if (!this.destination || !(this.after ?? this.before)) return;
    const waiting = this.stage.centreOf(this.id);
    const states = (this.after?.states ?? []).filter((state) => state !== "reserve");
    await this.#change({ ...this.after, ...this.before, states, at: this.destination }, 300);
    const drop = [{ transform: "translateY(-30px) scale(1.6)", opacity: 0 }, { transform: "scale(0.9)", opacity: 1, offset: 0.7 }, {}];
    if (!waiting) this.motion.play(this.stage.nodes.get(this.id), drop, 300);
    if (this.subject) this.effects.ring("plain", this.subject, 400);
    await this.motion.wait(300);
  }

  async leave() {
    if (!this.before?.at) return;
    const into = this.target ? minus(this.target.at, this.subject.at) : [0, -24];
    const away = [{}, { transform: `translate(${into[0]}px, ${into[1]}px) scale(0.3)`, opacity: 0 }];
    for (const node of [this.stage.nodes.get(this.id), this.stage.labels.groups.get(this.id)]) this.motion.play(node, away, 320);
    await this.motion.wait(300);
    await this.#change({ at: null });
  }

  async attack() {
    const { subject, target } = this;
    if (!subject || !target) return;
    this.#trace("attack");
    this.effects.ring("rule", subject, 700);
    const [angle, gap] = [bearing(subject.at, target.at), distance(subject.at, target.at) - subject.radius - target.radius];
    if (gap < ARMS_LENGTH * this.stage.scale) {
      this.effects.jolt(this.id, [polar(angle, -8), polar(angle, Math.max(0, gap) + target.radius * 0.7)], 400);
      await this.motion.wait(260);
    } else {
      this.effects.jolt(this.id, [polar(angle, -6)], 220);
      await this.effects.throw("crumb", subject.at, target.at, 3);
    }
    const { kind, pools, amount } = this.event;
    if (kind && pools && !amount) this.effects.words(pools[0].successes ? "Blocked" : "Miss", "plain", target);
    else this.effects.burst({ at: minus(target.at, polar(angle, target.radius * 0.7)), radius: 16 }, 300);
    await this.motion.wait(180);
  }

  async cast() {
    const { subject, target = subject } = this;
    if (!subject) return;
    this.#trace("cast");
    this.effects.ring("magic", subject, 400);
    if (!same(subject.at, target.at)) await this.effects.throw("spark", subject.at, target.at, 5);
    this.effects.ring("magic", target);
    this.effects.scatter("spark", target, 8);
    await this.motion.wait(380);
  }

  async blast() {
    const centre = this.target ?? this.subject;
    if (!centre) return;
    const radius = Math.max(centre.radius * 3, SQUARE * this.stage.scale * (this.stage.plan.grid ? 1.7 : 3));
    this.effects.burst({ at: centre.at, radius }, 700);
    this.effects.scatter("crumb", { at: centre.at, radius: radius / 2 }, 14);
    for (const [id, { at }] of this.stage.tokens) {
      const away = distance(centre.at, at);
      if (away > 0 && away < radius * 1.2) this.effects.jolt(id, [polar(bearing(centre.at, at), 9)], 380);
    }
    await this.motion.wait(600);
  }

  async damage() {
    const { subject } = this;
    if (!subject) return;
    const amount = this.event.amount ?? 0;
    await this.#addHealth(-amount);
    this.effects.words(amount ? `−${amount}` : "0", amount ? "bad" : "plain", subject);
    if (amount) this.effects.ring("bad", subject, 900); // In a crowd, the words alone could be anybody's.
    if (amount) this.effects.jolt(this.id, [[-5, 0], [5, 0], [-3, 0], [2, 0]], 320);
    if (amount) this.effects.scatter("crumb", subject, 5);
    await this.motion.wait(520);
  }

  async heal() {
    if (!this.subject) return;
    await this.#addHealth(this.event.amount ?? 0);
    this.effects.ring("good", this.subject);
    if (this.event.amount) this.effects.words(`+${this.event.amount}`, "good", this.subject);
    await this.motion.wait(520);
  }

  async save() {
    const { subject, target: saviour } = this;
    if (!subject) return;
    if (saviour && !same(saviour.at, subject.at)) await this.effects.throw("spark", saviour.at, subject.at, 3);
    this.effects.ring("shield", subject, 800);
    this.effects.words("Saved!", "shield", subject);
    await this.motion.wait(600);
  }

  async eat() {
    if (!this.before?.at) return;
    const whole = !this.after?.at;
    const node = this.stage.nodes.get(this.id);
    if (!node) return;
    for (const share of whole ? [0.35, 0.65, 1.3] : [null]) {
      const token = this.subject;
      if (!token) break;
      this.effects.jaws(token, BITE_MS);
      await this.motion.wait(BITE_MS / 2);
      if (share) node.lastChild.style.clipPath = bittenTo(this.motion.still ? 0.5 : share);
      else if (hasState(this.after, "bitten")) await this.#change({ states: [...(this.before.states ?? []), "bitten"] });
      this.effects.scatter("crumb", token, 6);
      await this.motion.wait(BITE_MS / 2);
    }
    node.lastChild.style.clipPath = "";
    if (whole) await this.#change({ at: null });
  }

  flashRule() {
    const token = this.subject;
    if (!token || !this.event.rule_name) return false;
    this.effects.words(this.event.rule_name, "rule", token, { ms: 1200, line: WORDY.includes(this.event.kind) ? 1 : 0 });
    return true;
  }

  #idAt(place) {
    return [...this.stage.pieces.values()].find((piece) => same(piece.at, place))?.id;
  }

  // A piece that has just gone is still spoken of, so a bare place will do.
  #token(id, place) {
    const at = place ?? this.stage.lastPlaces.get(id);
    return this.stage.tokens.get(id) ?? (at ? { at: this.stage.pixel(at), radius: 12 } : undefined);
  }

  #trace(kind, ms = 0) {
    const [start, end] = this.event.mark ? [this.event.mark.start, this.event.mark.end] : this.stage.placesOf([this.id, this.targetId]);
    if (!end) return;
    this.stage.marks = [{ kind, start, end }];
    this.stage.drawSelection();
    return this.motion.wait(ms);
  }

  async #addHealth(amount) {
    const { health = 0, full_health } = this.stage.pieces.get(this.id) ?? {};
    if (!full_health) return;
    await this.#change({ health: Math.max(0, health + amount) });
    const number = this.stage.labels.groups.get(this.id)?.querySelector(".piece-number");
    this.motion.play(number, [{ transform: "scale(1.7)" }, { transform: "none" }], 400);
  }

  async #change(change, ms) {
    if (!this.motion.outdated) await this.changes.make(this.id, change, this.effects, ms);
  }
}

export async function showEvent(event, sceneAfter, { stage, framing, changes, motion }) {
  const showing = new Showing(event, sceneAfter, { stage, changes, motion });
  const kind = event.kind ?? event.mark?.kind;
  const glide = motion.still ? 0 : GLIDE_MS / motion.speed;
  framing.followEvent(showing.places(kind), { close: FIGHTS.includes(kind), duration: glide });
  await Promise.resolve(); // Any events that go with this one have their say first.
  if (stage.camera.isGliding) await motion.wait(GLIDE_MS);
  if (motion.outdated) return;
  stage.camera.arrive();
  const flashed = showing.flashRule();
  if (kind) await showing[kind]?.();
  else if (flashed) {
    showing.effects.ring("rule", showing.subject);
    await motion.wait(600);
  }
}
