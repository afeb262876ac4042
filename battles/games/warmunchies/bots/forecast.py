"""What an attack is worth to the hard bot, from its odds."""

from functools import lru_cache
from typing import NamedTuple

from battles.engine.odds.distribution import Distribution
from battles.engine.odds.paired import paired_hits
from battles.games.warmunchies.attack import Attack, Fighter, attack_pool, defence_pool
from battles.games.warmunchies.casualties import wound
from battles.games.warmunchies.damage import adjustments, damage_from, overkill
from battles.games.warmunchies.state import dice_in

POWER = 1.3
_MOST_WITH_REROLLS = 9  # Larger pools are judged without their rerolls, which are slow to count,
_MOST_DICE = 24  # and these as smaller pools in the same proportion.


def strength(dice: float) -> float:
    """Dice are worth more together: the larger pool wins more pairs and loses fewer."""
    return float(dice**POWER)


def one_die(fighter: Fighter) -> float:
    dice = dice_in(fighter.models)
    return strength(dice) - strength(dice - 1)


class Forecast(NamedTuple):
    worth: float  # The strength that the target can expect to lose.
    damage: float
    kill_chance: float
    miss_chance: float


def forecast(attack: Attack) -> Forecast:
    ours = attack_pool(attack)
    if not ours.dice:
        return Forecast(0, 0, 0, 0)
    theirs, adjusted = defence_pool(attack), adjustments(attack)
    small = max(ours.dice, theirs.dice) <= _MOST_WITH_REROLLS
    rerolls = (ours.reroll_count, theirs.reroll_count) if small else (0, 0)
    left = dice_in(attack.defender.models)
    return _forecast(ours.dice, theirs.dice, rerolls, adjusted.shift, adjusted.factor, left)


@lru_cache(maxsize=16384)
def _forecast(
    attack: int, defence: int, rerolls: tuple[int, int], shift: int, factor: int, left: int
) -> Forecast:
    hits = _hits(attack, defence, rerolls)
    damage = hits.map(lambda hits: min(left, damage_from(hits, shift, factor)))
    after = sum(chance * strength(left - lost) for lost, chance in damage.chances.items())
    kill, miss = damage.at_least(left), 1 - damage.at_least(1)
    return Forecast(strength(left) - after, damage.mean, kill, miss)


def _hits(attack: int, defence: int, rerolls: tuple[int, int] = (0, 0)) -> Distribution:
    scale = max(1.0, max(attack, defence) / _MOST_DICE)
    pairs = paired_hits(round(attack / scale), max(1, round(defence / scale)), *rerolls)
    return pairs.map(lambda won: min(defence, round(won * scale)) + overkill(attack, defence))


@lru_cache(maxsize=16384)
def mean_damage(attack_halves: int, defence_halves: int, shift: int) -> float:
    """Between pools that are counted in half dice, as averages need."""
    means = [
        _hits(attack // 2, max(1, defence // 2)).map(lambda hits: damage_from(hits, shift, 1)).mean
        for attack in (attack_halves, attack_halves + 1)
        for defence in (defence_halves, defence_halves + 1)
    ]
    return sum(means) / len(means)


def gain(attack: Attack) -> float:
    """What it is worth, less what failing would cost the attacker."""
    ahead = forecast(attack)
    backlash = sum(rule.punishes_failure for rule in attack.defender.front_rules)
    return ahead.worth - ahead.miss_chance * backlash * one_die(attack.attacker)


def exchange(assault: Attack) -> float:
    """What an assault is worth to its maker, once the survivors have struck back."""
    ahead, target = forecast(assault), assault.defender
    if target.unit.struck_back:
        return gain(assault)
    taken = min(round(ahead.damage), dice_in(target.models) - 1)
    survivors = target._replace(models=wound(target.models, taken)[0])
    riposte = Attack(survivors, assault.attacker, assault.turn, melee=True, parry=assault.parry)
    return gain(assault) - gain(riposte) * (1 - ahead.kill_chance)
