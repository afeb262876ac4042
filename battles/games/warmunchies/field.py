"""A state together with its armies: what the rules read and change during one action."""

from __future__ import annotations

import math
from collections.abc import Iterator
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from armybuilder.rules.rulesets.warmunchies.pools import RANGE_STEP
from battles.engine.battlefield.verdict import points_for
from battles.engine.contract import IllegalAction
from battles.engine.dice import Dice, ScriptedDice
from battles.engine.events import Event
from battles.engine.geometry import INCH, Disc
from battles.games.warmunchies.hooks import Moment, Rule
from battles.games.warmunchies.state import Pending, Ref, RuleQuestion, State, Unit

if TYPE_CHECKING:
    from battles.games.warmunchies.ground import Ground
    from battles.games.warmunchies.muster import Muster, Profile

MELEE = RANGE_STEP * INCH  # Anything nearer than this is in melee.
_NO_DICE = ScriptedDice()


class Field:
    """It changes the state that it is given, so whoever plays an action gives it a copy."""

    def __init__(
        self,
        muster: Muster,
        state: State,
        ground: Ground,
        dice: Dice = _NO_DICE,
        *,
        track_luck: bool = False,
    ) -> None:
        self.muster = muster
        self.state = state
        self.ground = ground
        self.units = state.units
        self.dice = dice
        self.track_luck = track_luck
        self.events: list[Event] = []

    def trial(self) -> Field:
        """A copy to try things out on."""
        return Field(self.muster, self.state.copy(), self.ground)

    def after_accepting(self, question: RuleQuestion) -> Field:
        """A copy in which the answer was yes."""
        trial = self.trial()
        rules = self.profile(self.units[question.to.unit]).rules
        next(rule for rule in rules if rule.id == question.rule).accept(trial, question.to)
        return trial

    # Who is who

    def unit(self, id: int) -> Unit:
        """A living unit, by an id that may have come from anywhere."""
        if not 0 <= id < len(self.units):
            raise IllegalAction("There is no such unit.")
        if not self.units[id].alive:
            raise IllegalAction(f"{self.name(self.units[id])} has been eaten.")
        return self.units[id]

    def own_unit(self, id: int) -> Unit:
        unit = self.unit(id)
        if unit.seat != self.state.seat:
            raise IllegalAction(f"{self.name(unit)} is not yours.")
        return unit

    def army(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units if unit.seat == seat and any(unit.sections)]

    def profile(self, unit: Unit) -> Profile:
        profile = self.muster.profiles[unit.seat, unit.listed]
        return profile.gaining(unit.gained) if unit.gained else profile

    def rules(self, unit: Unit) -> tuple[Rule, ...]:
        """What applies to the unit as a whole."""
        return self.profile(unit).rules_with(unit.sections)

    def name(self, unit: Unit) -> str:
        name = self.muster.profiles[unit.seat, unit.listed].name
        return f"{name} (refill {unit.refill})" if unit.refill else name

    def section_name(self, ref: Ref) -> str:
        unit = self.units[ref.unit]
        name = self.name(unit)
        return f"{name} (section {ref.section + 1})" if len(unit.sections) > 1 else name

    def points_given(self, unit: Unit) -> float:
        if unit.refill:
            return 0
        profile = self.muster.profiles[unit.seat, unit.listed]
        return points_for(profile.cost, unit.dice, profile.dice)

    def score(self, seat: int) -> float:
        return sum(self.points_given(unit) for unit in self.units if unit.seat != seat)

    # Who is where. Rules that hold at a real table too ask `ground` for any distance.

    def bases(self, seat: int, but: Unit | None = None) -> list[Disc]:
        return [u.base for u in self.units if u.seat == seat and u.base and u is not but]

    def other_bases(self, unit: Unit) -> list[Disc]:
        return [other.base for other in self.units if other.base and other is not unit]

    def enemies(self, seat: int, base: Disc) -> Iterator[tuple[float, Unit]]:
        """Each of the seat's enemies on the table, with the gap between it and the base."""
        centre, radius = base
        for unit in self.units:
            if unit.seat != seat and unit.base:
                yield math.dist(centre, unit.base[0]) - radius - unit.base[1], unit

    def nearest_enemy(self, seat: int, base: Disc) -> tuple[float, Unit] | None:
        return min(self.enemies(seat, base), key=itemgetter(0), default=None)

    def near_enemy(self, seat: int, base: Disc) -> bool:
        """Whether a base here is in melee."""
        centre, radius = base
        for unit in self.units:
            other = unit.base
            if other and unit.seat != seat:
                gap = math.dist(centre, other[0]) - radius - other[1]
                if gap < MELEE:
                    return True
        return False

    def passengers(self, carrier: Unit) -> list[Unit]:
        return [unit for unit in self.units if unit.carrier == carrier.id]

    def seen_at(self, unit: Unit) -> Disc | None:
        """Where it shoots from and is shot at: its own base, or an open carrier's."""
        if unit.carrier is None:
            return unit.base
        carrier = self.units[unit.carrier]
        exposed = any(rule.exposes_passengers for rule in self.rules(carrier))
        return carrier.base if exposed else None

    # What happens

    def say(self, unit: Unit, text: str, **details: Any) -> None:
        """Log what a unit did. The past tense suits any name, whether singular or plural."""
        self.events.append(Event(text, unit.seat, piece=unit.piece, **details))

    def cite(self, rule: Rule, unit: Unit, text: str, **details: Any) -> None:
        """Log what a rule did to a unit, under the rule's name."""
        self.say(unit, f"{rule.name}: {text}", rule=rule.id, rule_name=rule.name, **details)

    def then(self, *steps: Pending) -> None:
        """These happen in order, before anything else that is pending."""
        self.state.pending += steps[::-1]

    def question(self, moment: Moment, ref: Ref, preamble: str = "") -> RuleQuestion | None:
        """The choice that a section's rules give it at this moment, if they give one."""
        unit = self.units[ref.unit]
        if moment in ("hit", "damaged"):  # Only the piece that takes the damage has a say.
            rules = self.profile(unit).kinds[unit.sections[ref.section][0].part].rules
        else:
            rules = self.rules(unit)
        for rule in rules:
            applies = rule.decision and rule.decision.moment == moment
            if applies and (question := rule.question(self, ref)):
                return RuleQuestion(rule.id, ref, preamble + question)
        return None
