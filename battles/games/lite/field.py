"""The table and its squads while one action is worked out, with the events that it causes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.battlefield.meals import eating
from battles.engine.battlefield.missions import Told, accomplished, drop_sprinkle
from battles.engine.battlefield.objectives import FEAST, Objectives
from battles.engine.battlefield.spices import SPICES, Jars
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.verdict import points_for
from battles.engine.contract import IllegalAction
from battles.engine.events import Credit, Event, Luck
from battles.engine.geometry import Disc
from battles.games.lite.effects import Hook, strongest
from battles.games.lite.fighter import Fighter
from battles.games.lite.ground import Ground
from battles.games.lite.rolls import listed
from battles.games.lite.state import Effect, HouseRules


@dataclass(slots=True)
class Field:
    table: Table
    fighters: list[Fighter]  # The eaten too, so that numbers never change.
    names: Sequence[str]
    ground: Ground
    round: int = 1
    house_rules: HouseRules = field(default_factory=HouseRules)
    track_luck: bool = False
    events: list[Event] = field(default_factory=list)
    objectives: Objectives = FEAST
    jars: Jars = ()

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

    def is_decided(self) -> bool:
        """Whether an army has been eaten, or the mission has been won."""
        won = accomplished(self.objectives, self.names, lambda id: self.fighters[id].hp > 0)
        return bool(won) or len({fighter.seat for fighter in self.fighters if fighter.hp}) < 2

    def wound(
        self, source: Fighter, target: Fighter, blow: int, report: Event | None = None
    ) -> int:
        """Deal a blow, and return its damage. `report` has the rule and the dice that dealt it."""
        if not blow:
            return 0
        damage, profile = target.suffers(blow), target.profile
        lost, eaten = min(damage, target.hp), target.grams_lost_to(damage)
        target.hp -= lost
        causes = [listed(target.modifiers(Hook.DAMAGE_TAKEN))]
        causes += [SPICES[id].name for id in target.spices if SPICES[id].damage != 1]
        why = f" ({', '.join(filter(None, causes))})" if damage != blow else ""
        left = f"{target.hp} hp" if target.hp else "nothing"
        points = points_for(profile.cost, profile.hp - lost, profile.hp)
        self.events.append(
            replace(
                report or Event(""),
                text=f"{damage} damage{why} to {target.name}: {left} left.",
                seat=target.seat,
                credit=Credit(source.seat, source.unit, points) if points else None,
                kind="damage",
                piece=target.id,
                amount=damage,
            )
        )
        if eaten:
            self.events.append(eating(profile.label, eaten, killer=source.seat, piece=target.id))
        if not target.hp:
            self.take_off(target)
        return damage

    def take_off(self, fighter: Fighter) -> None:
        """A squad has no hp left."""
        fighter.effects = ()
        self.end_effects(lambda effect: effect.caster == fighter.index)
        self.record(drop_sprinkle(self.objectives, fighter.contender, fighter.at))

    def record(self, told: Told) -> None:
        self.objectives, events = told
        self.events += events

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
            self.events.append(Event(text, rule=spell, rule_name=SPELLS[spell].name))
