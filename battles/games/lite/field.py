"""The table and its squads while one action is worked out, with the events that it causes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.wording import counted
from battles.engine.battlefield.meals import meal_of
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.verdict import points_for
from battles.engine.contract import IllegalAction
from battles.engine.events import Credit, Event, Luck
from battles.engine.geometry import Disc
from battles.games.lite.effects import Hook, strongest
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import listed
from battles.games.lite.state import Effect, HouseRules


@dataclass(slots=True)
class Field:
    table: Table
    fighters: list[Fighter]  # The eaten too, so that numbers never change.
    names: Sequence[str]
    round: int = 1
    house_rules: HouseRules = field(default_factory=HouseRules)
    track_luck: bool = False
    events: list[Event] = field(default_factory=list)

    def fighter(self, index: int | None) -> Fighter:
        """The living squad that an action names."""
        if index is None or not 0 <= index < len(self.fighters):
            raise IllegalAction("There is no such squad.")
        fighter = self.fighters[index]
        if not fighter.hp:
            raise IllegalAction(f"Nothing is left of {fighter.name}.")
        return fighter

    def living(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.hp]

    def side(self, seat: int) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.hp and fighter.seat == seat]

    def enemies_of(self, fighter: Fighter) -> list[Fighter]:
        return self.side(1 - fighter.seat)

    def waiting(self, seat: int) -> list[Fighter]:
        """A seat's squads that have yet to act this round."""
        return [fighter for fighter in self.side(seat) if not fighter.acted]

    def bases(self, but: Fighter | None = None) -> list[Disc]:
        return [fighter.base for fighter in self.fighters if fighter.hp and fighter is not but]

    def score(self, seat: int) -> float:
        return sum(
            points_for(enemy.profile.cost, enemy.hp, enemy.profile.hp)
            for enemy in self.fighters
            if enemy.seat != seat
        )

    def wound(self, source: Fighter, target: Fighter, blow: int, report: Event) -> int:
        """Deal damage, and finish the sentence that `report` starts. Returns the damage."""
        damage, pieces, profile = target.suffers(blow), target.pieces, target.profile
        lost = min(damage, target.hp)
        target.hp -= lost
        why = f" ({listed(target.modifiers(Hook.DAMAGE_TAKEN))})" if damage != blow else ""
        points = points_for(profile.cost, profile.hp - lost, profile.hp)
        credit = Credit(source.seat, source.unit, points) if points else None
        text = f"{report.text} {damage or 'no'} damage{why}."
        self.events.append(replace(report, text=text, credit=credit))
        if eaten := pieces - target.pieces:
            self._serve(target, eaten, killer=source.seat)
        if not target.hp:
            target.effects = ()
            self.end_effects(lambda effect: effect.caster == target.index)
        return damage

    def _serve(self, target: Fighter, eaten: int, killer: int) -> None:
        profile = target.profile
        if target.hp:
            text = f"{counted(eaten, 'piece')} of {target.name} down, {target.pieces} left."
        else:
            text = f"That is the last of {target.name}."
        meal = meal_of(profile.label, profile.grams * eaten / profile.count, killer)
        self.events.append(Event(text, killer, meal=meal))

    def note_luck(self, event: int, luck: Luck) -> None:
        self.events[event] = replace(self.events[event], luck=luck)

    def end_effects(self, is_over: Callable[[Effect], bool]) -> None:
        freed: dict[str, list[str]] = {}
        for fighter in self.fighters:
            if fighter.effects:
                before = strongest(fighter.effects)
                fighter.effects = tuple(e for e in fighter.effects if not is_over(e))
                for spell in before.keys() - strongest(fighter.effects):
                    freed.setdefault(spell, []).append(fighter.name)
        for spell, names in sorted(freed.items()):
            text = f"{SPELLS[spell].name} wears off {', '.join(names)}."
            self.events.append(Event(text, rule=spell))
