"""An attack's dice and its exact odds, both from one rule."""

from functools import cache
from typing import NamedTuple

from battles.engine.contract import IllegalAction
from battles.engine.dice import Dice
from battles.engine.events import Pool
from battles.engine.odds.distribution import Distribution
from battles.engine.odds.pools import dice_sum, then

_DAMAGE_DIE = 6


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
        if (told := self._told_damage(dice)) is not None:
            return Shot(told, told > _DAMAGE_DIE, ())
        (d20,) = dice.pool(1, f"the shot, which hits under {self.firepower}", sides=20)
        times = self.multiplier(d20)
        verdict = f"{'Under' if times else 'Not under'} Firepower {self.firepower}"
        aim = Pool(
            f"{verdict}: {'a hit' if times else 'a miss'}",
            (d20,),
            sides=20,
            successes=(0,) if times else (),
        )
        if not times:
            return Shot(0, False, (aim,))
        (d6,) = dice.pool(1, "the damage")
        critical = times > 1
        label = "Damage, doubled" if critical else "Damage"
        return Shot(d6 * times, critical, (aim, Pool(label, (d6,))))

    def _told_damage(self, dice: Dice) -> int | None:
        doubled = ", doubled if the d20 shows 1" if self.critical_hits else ""
        asked = f"A d20 under {self.firepower} hits, for a d6{doubled}. How much damage?"
        told = dice.total(asked, 0, _DAMAGE_DIE * self.multiplier(1))
        if told is not None and told not in damage_odds(self).chances:
            raise IllegalAction(f"No roll does {told} damage: a critical hit doubles the d6.")
        return told


@cache
def damage_odds(gun: Gun) -> Distribution:
    multipliers = dice_sum(1, 20).map(gun.multiplier)
    return then(multipliers, lambda times: dice_sum(1).map(lambda d6: d6 * times))
