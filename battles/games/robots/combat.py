"""An attack's dice and its exact odds, both from one rule."""

from functools import cache
from typing import NamedTuple

from battles.engine.dice import Dice
from battles.engine.events import Pool
from battles.engine.odds.distribution import Distribution
from battles.engine.odds.pools import dice_sum, then


class Shot(NamedTuple):
    damage: int
    critical: bool
    pools: tuple[Pool, ...]


class Gun(NamedTuple):
    firepower: int
    critical_hits: bool

    def multiplier(self, d20: int) -> int:
        """What the damage die is multiplied by: 0 for a miss, 2 for a critical hit."""
        if d20 >= self.firepower:
            return 0
        return 2 if d20 == 1 and self.critical_hits else 1

    def fire(self, dice: Dice) -> Shot:
        d20 = dice.roll(20)
        times = self.multiplier(d20)
        aim = Pool(
            f"To hit, under {self.firepower}", (d20,), sides=20, successes=(0,) if times else ()
        )
        if not times:
            return Shot(0, False, (aim,))
        d6 = dice.roll()
        critical = times > 1
        label = "Damage, doubled" if critical else "Damage"
        return Shot(d6 * times, critical, (aim, Pool(label, (d6,))))


@cache
def damage_odds(gun: Gun) -> Distribution:
    multipliers = dice_sum(1, 20).map(gun.multiplier)
    return then(multipliers, lambda times: dice_sum(1).map(lambda d6: d6 * times))
