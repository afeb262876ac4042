"""One attack, as the calculator's page tells it. Every figure comes from the game's own duel."""

from random import Random, SystemRandom
from typing import NamedTuple

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.rulesets.warmunchies.profiles import profile_unit
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES, SpecialRule
from battles.engine.dice import QuickDice
from battles.engine.events import Event, Modifier
from battles.games.lite import duel as lite
from battles.games.warmunchies import duel as warmunchies
from battles.games.warmunchies.damage import overkill
from battles.lab.damage_chart import damage_chart


class Side(NamedTuple):
    army: Army  # Of the one unit.
    modifiers: tuple[Modifier, ...]

    @property
    def unit(self) -> Unit:
        return self.army.units[0]

    @property
    def dice(self) -> int:
        return max(0, sum(modifier.amount for modifier in self.modifiers))

    @property
    def rules(self) -> list[SpecialRule]:
        if self.army.ruleset == "lite":
            return []
        return [SPECIAL_RULES[id] for id in profile_unit(self.unit, self.army).rules]


class Calculation:
    """Raises `BadSetup` for a unit that cannot fight."""

    def __init__(self, attacker: Army, defender: Army, *, inches: float, cover: bool) -> None:
        self._paired = paired = attacker.ruleset == "warmunchies"
        kind = warmunchies.Duel if paired else lite.Duel
        self._duel = kind(attacker, defender, inches=inches, cover=cover)
        attack, defence = self._duel.explain()
        self.attacker, self.defender = Side(attacker, attack), Side(defender, defence)
        self.overkill = overkill(self.attacker.dice, self.defender.dice) if paired else 0
        self.odds = self._duel.odds()
        self.chart = damage_chart(self.odds)

    @property
    def hurt_chance(self) -> float:
        return self.odds.damage.at_least(1)

    @property
    def to_hit(self) -> str:
        """What a Lite attack die needs, in the words of the log: "Attack, 5+ (−1 cover)"."""
        events = [] if self._paired else self._duel.roll(QuickDice(Random(0)))
        return next((pool.label for event in events for pool in event.pools), "")

    def roll(self) -> list[Event]:
        return self._duel.roll(QuickDice(SystemRandom()))
