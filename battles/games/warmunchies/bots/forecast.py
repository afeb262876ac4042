"""What an attack is worth to the hard bot, in dice."""

from functools import lru_cache
from typing import NamedTuple

from battles.engine.odds.paired import paired_hits
from battles.games.warmunchies.attack import Attack, Fighter, attack_pool, defence_pool
from battles.games.warmunchies.casualties import wound
from battles.games.warmunchies.damage import adjustments, damage_from, overkill
from battles.games.warmunchies.state import dice_in

KILL_BONUS = 1.0
_MOST_WITH_REROLLS = 9  # Larger pools are judged without their rerolls, which are slow to count,
_MOST_DICE = 24  # and these as smaller pools in the same proportion.


class Forecast(NamedTuple):
    damage: float  # No more than the target has to lose.
    kill_chance: float
    miss_chance: float

    @property
    def worth(self) -> float:
        return self.damage + KILL_BONUS * self.kill_chance


_NOTHING = Forecast(0, 0, 0)


def forecast(attack: Attack) -> Forecast:
    ours = attack_pool(attack)
    if not ours.dice:
        return _NOTHING
    theirs, adjusted = defence_pool(attack), adjustments(attack)
    small = max(ours.dice, theirs.dice) <= _MOST_WITH_REROLLS
    rerolls = (ours.reroll_count, theirs.reroll_count) if small else (0, 0)
    left = dice_in(attack.defender.models)
    return _forecast(ours.dice, theirs.dice, rerolls, adjusted.shift, adjusted.factor, left)


@lru_cache(maxsize=16384)
def _forecast(
    attack: int, defence: int, rerolls: tuple[int, int], shift: int, factor: int, left: int
) -> Forecast:
    scale = max(1.0, max(attack, defence) / _MOST_DICE)
    pairs = paired_hits(round(attack / scale), max(1, round(defence / scale)), *rerolls)
    extra = overkill(attack, defence)
    damage = pairs.map(
        lambda won: min(left, damage_from(min(defence, round(won * scale)) + extra, shift, factor))
    )
    return Forecast(damage.mean, damage.at_least(left), 1 - damage.at_least(1))


def gain(attack: Attack) -> float:
    """What it is worth, less what failing would cost the attacker."""
    ahead = forecast(attack)
    return ahead.worth - ahead.miss_chance * _backlash(attack)


def exchange(attack: Attack) -> float:
    """What an assault is worth to its maker, once the survivors have struck back."""
    ahead = forecast(attack)
    survivors = weakened(attack.defender, ahead.damage)
    riposte = gain(answer_to(attack, survivors)) * (1 - ahead.kill_chance)
    return ahead.worth - ahead.miss_chance * _backlash(attack) - riposte


def brawl(charge: Attack) -> float:
    """What a charge is worth, counting the enemy's own assault in the turn after."""
    ahead = forecast(charge)
    reply = exchange(answer_to(charge, weakened(charge.defender, ahead.damage)))
    return exchange(charge) - max(0.0, reply) * (1 - ahead.kill_chance)


def answer_to(attack: Attack, defender: Fighter) -> Attack:
    return Attack(defender, attack.attacker, attack.turn, melee=True)


def weakened(fighter: Fighter, damage: float) -> Fighter:
    """After that much damage, but never quite dead."""
    taken = min(round(damage), dice_in(fighter.models) - 1)
    return fighter._replace(models=wound(fighter.models, taken)[0]) if taken else fighter


def _backlash(attack: Attack) -> int:
    return sum(rule.punishes_failure for rule in attack.defender.front_rules)
