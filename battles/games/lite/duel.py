"""One attack between two squads, away from any battle."""

from random import Random

from armybuilder.rules.armies.army import Army
from battles.engine.battlefield.spices import Sprinkled
from battles.engine.battlefield.table import Table
from battles.engine.dice import Dice, QuickDice
from battles.engine.events import Event, Modifier
from battles.engine.geometry import INCH, Point
from battles.engine.odds.distribution import Odds
from battles.games.lite.combat import Strike, attack, plan_strike
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.positions import POSITIONS
from battles.games.lite.profiles import muster
from battles.games.lite.rolls import Modifiers


class Duel:
    """The first squad of one army attacks the first of another. Raises `BadSetup`."""

    base_dice_name = ""  # They go by the nutrient that gives them.

    def __init__(
        self,
        attacker: Army,
        defender: Army,
        *,
        inches: float,
        cover: bool,
        parry: bool = False,
        spices: Sprinkled = ((), ()),
    ) -> None:
        self._parry = parry
        self._spices = spices
        self._profiles = muster(attacker)[0], muster(defender)[0]
        self._gap = inches * INCH
        self._cover = cover

    def odds(self) -> Odds:
        return self._strike().odds()

    def explain(self) -> tuple[Modifiers, Modifiers]:
        """What makes up the attack dice, and the defence dice."""
        strike = self._strike()
        return strike.attack.dice, strike.defence.dice

    def rules(self, seat: int) -> tuple[()]:
        return ()

    def notes(self) -> dict[str, str]:
        """What an attack die needs, in the words of the log."""
        pools = [pool for event in self.roll(QuickDice(Random(0))) for pool in event.pools]
        return {"To hit": f"{pools[0].label}."} if pools else {}

    def assumptions(self) -> str:
        return "Both squads are unhurt, and under no spell."

    def roll(self, dice: Dice) -> list[Event]:
        strike = self._strike()
        names = "The attacker", "The defender"
        field = Field(Table(), [strike.attacker, strike.target], names, POSITIONS)
        attack(field, strike, dice)
        return field.events

    def _strike(self) -> Strike:
        attacker, target = (
            Fighter(seat, profile, seat, unit=0, at=Point(0, 0), hp=profile.hp, spices=spices)
            for seat, (profile, spices) in enumerate(zip(self._profiles, self._spices, strict=True))
        )
        strike = plan_strike(attacker, target, gap=self._gap, cover=self._cover, parry=self._parry)
        if self._gap <= attacker.attack_reach:
            return strike
        return strike.with_dice(
            (*strike.attack.dice, Modifier("out of range", -strike.attack.size))
        )
