"""One attack, as the calculator's page shows it. Every figure comes from the game's own duel."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from random import SystemRandom
from typing import NamedTuple, Protocol

from armybuilder.rules.armies.army import Army, Unit
from battles.engine.battlefield.spices import SPICES, Sprinkled, attack_stopper, sprinkled
from battles.engine.dice import Dice, QuickDice
from battles.engine.events import Event, Modifier
from battles.engine.odds.chances import chances_of
from battles.engine.odds.distribution import Odds
from battles.games import RULESETS
from battles.lab.damage_chart import damage_chart


class RuleText(Protocol):
    name: str
    text: str


class Duel(Protocol):
    """One attack with no table. A game with armies has one, as `Duel` in its `duel` module."""

    base_dice_name: str  # For the first line of a pool, in place of that modifier's label.

    def __init__(
        self,
        attacker: Army,
        defender: Army,
        *,
        inches: float,
        cover: bool,
        parry: bool,
        spices: Sprinkled,
    ) -> None: ...

    def odds(self) -> Odds: ...

    def explain(self) -> tuple[tuple[Modifier, ...], tuple[Modifier, ...]]:
        """What makes up the attack dice, and the defence dice."""

    def rules(self, seat: int) -> Sequence[RuleText]:
        """Those of the attacker, who is seat 0, or of the defender."""

    def notes(self) -> Mapping[str, str]:
        """Whatever else decides the damage, by heading."""

    def assumptions(self) -> str: ...

    def roll(self, dice: Dice) -> list[Event]: ...


class Side(NamedTuple):
    unit: Unit
    modifiers: tuple[Modifier, ...]
    rules: Sequence[RuleText]

    @property
    def dice(self) -> int:
        return max(0, sum(modifier.amount for modifier in self.modifiers))


class Calculation:
    """Each army is of one unit, and may use a spice. Raises `BadSetup` if one cannot fight."""

    def __init__(
        self,
        attacker: Army,
        defender: Army,
        *,
        inches: float,
        cover: bool,
        parry: bool = False,
        spices: Sequence[str] = ("", ""),
    ) -> None:
        duel_type: type[Duel] = import_module(f"{RULESETS[attacker.ruleset].package}.duel").Duel
        self.duel = duel = duel_type(
            attacker, defender, inches=inches, cover=cover, parry=parry, spices=sprinkled(spices)
        )
        self.spices = [SPICES[id] for id in dict.fromkeys(spices) if id]
        self.stopper = attack_stopper(sprinkled(spices)[0])
        attack, defence = duel.explain()
        self.attacker = Side(attacker.units[0], attack, duel.rules(0))
        self.defender = Side(defender.units[0], defence, duel.rules(1))
        self.odds = duel.odds()
        self.chart = damage_chart(self.odds)

    @property
    def hurt_chance(self) -> float:
        return self.odds.damage.at_least(1)

    @property
    def summary(self) -> str:
        return chances_of(self.odds, words="").figures

    def roll(self) -> list[Event]:
        return self.duel.roll(QuickDice(SystemRandom()))
