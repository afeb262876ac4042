"""From the pairs that an attack wins to the damage that it does, and the odds of it."""

from typing import NamedTuple

from armybuilder.rules.rulesets.warmunchies.pools import Tally
from battles.engine.battlefield.spices import damage_factor
from battles.engine.odds.distribution import Distribution, Odds
from battles.engine.odds.paired import paired_hits, quick_paired_hits
from battles.games.warmunchies.attack import Attack, attack_pool, defence_pool, is_spent
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import dice_in

OVERKILL_STEP = 5


def overkill(attack_dice: int, defence_dice: int) -> int:
    """The damage that an attack does by weight of dice alone."""
    return max(0, attack_dice - defence_dice) // OVERKILL_STEP


def damage_from(hits: int, shift: int, factor: int) -> int:
    return max(0, hits + shift) * factor if hits else 0


class Adjustments(NamedTuple):
    """What the two sides' rules do to the damage of an attack."""

    added: list[tuple[Rule, int]]
    ignored: list[tuple[Rule, int]]  # What works only once a turn is kept for last.
    frailties: list[Rule]
    shift: int  # All that is added, less all that is ignored.
    factor: int

    def damage(self, hits: int) -> int:
        return damage_from(hits, self.shift, self.factor)


def adjustments(attack: Attack) -> Adjustments:
    attacker, defender = attack.attacker, attack.defender
    added: dict[Rule, int] = {}
    for batch in () if attack.burst else attacker.models:
        for rule in attacker.profile.kinds[batch.part].rules:
            if amount := rule.damage_added(attack):
                added[rule] = amount
    ignored, frailties = [], []
    shift, factor = sum(added.values()), 1
    for rule in defender.front_rules:
        amount = rule.damage_ignored(attack)
        if amount and not is_spent(rule, defender.unit, attack.turn):
            ignored.append((rule, amount))
            shift -= amount
        if rule.frailty:
            frailties.append(rule)
            factor += rule.frailty
    if defender.unit.spices:
        factor *= damage_factor(defender.unit.spices)
    if len(ignored) > 1:
        ignored.sort(key=lambda entry: entry[0].once_a_turn)
    return Adjustments(list(added.items()), ignored, frailties, shift, factor)


def odds_of(attack: Attack, *, exact: bool = True) -> Odds:
    """The damage, unless the defender chooses to soften it. Large pools are slow if `exact`."""
    damage = damage_odds(
        attack_pool(attack), defence_pool(attack), adjustments(attack), exact=exact
    )
    return Odds(damage, to_kill=dice_in(attack.defender.models))


def damage_odds(ours: Tally, theirs: Tally, adjusted: Adjustments, *, exact: bool) -> Distribution:
    pairs_won = paired_hits if exact else quick_paired_hits
    pairs = pairs_won(ours.dice, theirs.dice, ours.reroll_count, theirs.reroll_count)
    extra = overkill(ours.dice, theirs.dice)
    return pairs.map(lambda hits: adjusted.damage(hits + extra))
