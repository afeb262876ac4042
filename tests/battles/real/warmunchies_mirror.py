"""Warmunchies online, mirrored at a real table."""

from random import Random

from msgspec.structs import replace

from battles.engine.geometry import INCH, gap
from battles.engine.real.actions import Distance, Say
from battles.games.warmunchies import RULESET, actions
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.game import play
from battles.games.warmunchies.positions import POSITIONS, Positions
from battles.games.warmunchies.real.state import GetOut, Land, RunAway, RunOn, Walk
from battles.games.warmunchies.state import FleeQuestion, LandingQuestion, Run
from tests.battles.real.mirroring import Mirror, club_rules, mission_of, picking, surveying

PHASES = ["deploy", "move", "shoot", "assault"]
CARAMEL_REACH = 6 * INCH


class NoRoom(Exception):
    """The online table was too crowded for something. People would shuffle the snacks along."""


class Witness(Positions):
    """Notes what people would see at the moment when it matters, during one action."""

    def __init__(self):
        self.seen, self.cornered = {}, []

    def terms(self, field, attack):
        terms = super().terms(field, attack)
        pair = attack.attacker.unit.id, attack.defender.unit.id
        self.seen.setdefault(("gap", *pair), terms.gap)
        self.seen.setdefault(("cover", *pair), terms.cover)
        self.seen.setdefault(("rough", *pair), terms.rough)
        self.seen.setdefault(("sheltered", pair[1]), terms.sheltered)
        return terms

    def foes_within(self, field, unit, base, reach):
        foes = super().foes_within(field, unit, base, reach)
        self.seen["burst", unit.id] = [foe.id for foe in foes]
        return foes

    def can_act(self, field):
        self.seen.setdefault(("places", field.state.turn), field.state.copy())
        return super().can_act(Field(field.muster, field.state, POSITIONS))

    def turn_begins(self, field):
        self.seen["places", field.state.turn] = field.state.copy()

    def survey(self, field):
        measured = super().survey(field)
        self.seen["survey", field.state.turn] = measured, list(field.state.objectives.sites)
        return measured

    def escape(self, field, unit):
        if not (spot := super().escape(field, unit)):
            self.cornered.append(unit.id)
        return spot

    def set_down(self, field, passenger, wreck):
        _need(super().set_down(field, passenger, wreck))
        self.seen["wreck", passenger.id] = _within(field.state, passenger.id, MELEE - 1e-9)
        return True

    def can_land(self, field, unit):
        return _need(super().can_land(field, unit))

    def spot_at_edge(self, field, newcomer):
        return _need(super().spot_at_edge(field, newcomer))

    def retreat(self, field, step):
        super().retreat(field, step)
        _need("cut off" not in field.events[-1].text)


def _need(room):
    if not room:
        raise NoRoom
    return room


def _within(state, id, reach):
    base = state.units[id].base
    return [it.id for it in state.units if it.base and gap(it.base, base) <= reach]


class WarmunchiesMirror(Mirror):
    terrain_dice_first = 12

    def play(self, action):
        before, self.witness = self.state, Witness()
        field = Field(self.online.muster, before.copy(), self.witness, self.dice)
        play(field, action)
        self.state = field.state
        self.events += field.events
        for each in self._by_hand(before, action, field.events):
            self.tap(each)
        self._catch_up()
        if not any(isinstance(step, Run) for step in self.state.pending):
            self.check()

    def _by_hand(self, before, action, events):
        asked = before.pending[-1] if before.pending else None
        is_running = any(isinstance(step, Run) for step in before.pending)
        if is_running or isinstance(action, actions.Move | actions.Advance | actions.Embark):
            braved = is_running and action.yes
            for event in events:
                if event.heading:
                    break
                if " ran " in event.text:
                    yield RunOn(int(event.piece), through_terrain=braved)
                elif " moved " in event.text or "stayed put" in event.text:
                    yield Walk(int(event.piece))
        match action:
            case actions.Place() if isinstance(asked, LandingQuestion):
                yield Land()
            case actions.Disembark(unit):
                yield GetOut(unit)
            case actions.Flee():
                yield RunAway()
            case actions.Move() | actions.Advance() | actions.EndPhase():
                pass
            case actions.Place() | actions.Fence() | actions.DeployForMe():
                pass
            case _ if not is_running:
                yield action

    def _catch_up(self):
        """Online, a phase with nobody in range ends by itself. People have to say so."""
        while not (game := self.table.game).outcome:
            asked = game.pending[-1] if game.pending else None
            if isinstance(asked, FleeQuestion) and asked.target.unit in self.witness.cornered:
                self.witness.cornered.remove(asked.target.unit)
                self.tap(actions.StrikeBack())
            elif not asked and _moment(game) < _moment(self.state):
                self.tap(actions.EndPhase())
            else:
                return

    def answer(self, question):
        seen, text, turn = self.witness.seen, question.text, self.table.game.turn
        if question.topic == "gap":
            return Distance(int(seen["gap", *question.about]) / INCH)
        if question.topic:
            return Say(question.topic != "moved" and seen[question.topic, *question.about])
        if "The round ends" in text:
            return surveying(question, *seen["survey", turn])
        [unit], places = question.about, seen.get(("places", turn), self.state)
        if "stood?" in text:
            return picking(question, seen["burst", unit])
        if "carrier was" in text:
            return picking(question, seen["wreck", unit])
        reach = CARAMEL_REACH if text.startswith("Caramel:") else MELEE - 1e-9
        return picking(question, _within(places, unit, reach))

    def standing(self, state):
        units = [(it.sections, it.carrier, it.notes, it.spices, not it.base) for it in state.units]
        return ([] if state.phase == "deploy" else units), mission_of(state)


def _moment(state):
    is_second = state.seat != state.first
    return (
        bool(state.outcome),
        state.turn,
        PHASES.index(state.phase),
        is_second,
        bool(state.pending),
    )


def mirror_battle(setup, seed):
    """Bots play it. Gives the mirror, checked after every action."""
    setup = replace(setup, house_rules=replace(setup.house_rules, **club_rules(seed)))
    mirror, rng = WarmunchiesMirror(RULESET.game(setup), RULESET.real_game, seed), Random(seed)
    while not mirror.is_over:
        bot = RULESET.bots[rng.choice(["random", "easy", "easy"])]
        mirror.play(bot(mirror.online, mirror.state, rng))
    return mirror


def rules_fielded(mirror):
    field = mirror.online.view(mirror.state)
    return {rule.id for unit in field.units for rule in field.profile(unit).rules}
