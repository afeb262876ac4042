"""What each special rule does for a sample that pays for it."""

import math
from statistics import mean

from msgspec.structs import replace

from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from tests.benchmarks.club.lists import given_rule
from tests.benchmarks.club.samples import samples

_EVEN_ENOUGH = 0.08
_STEEPNESS = 8  # More than a fit finds, so that a step does not overshoot.


def rule_rates(club, ids, games, level, seed=""):
    """The rule goes on every squad, which are then cut or added to until they cost the limit."""
    plain = [[replace(unit, rules=()) for unit in army.units] for army in samples(club)]
    rates, bots = {}, club.bots(level, level)
    for id in ids:
        rule, pairs = SPECIAL_RULES[id], []
        for squads in plain:
            if rule.faction in (None, squads[0].label.faction) or id == "traitors":
                pairs.append((club.army_of(given_rule(squads, rule)), club.army_of(squads)))
        rates[id] = mean(
            club.share(*pairs[n // 8 % len(pairs)], n, bots=bots, seed=seed + id)
            for n in range(games)
        )
    return rates


def even_out_rules(club, games, passes=3):
    """Reprice each rule that still makes a sample clearly better, or worse, than its plain self."""
    uneven = [id for id in SPECIAL_RULES if id in club.points.weights]
    for number in range(passes):
        rates = rule_rates(club, uneven, games, "easy", seed=f"evening out {number}")
        uneven = [id for id, rate in rates.items() if abs(rate - 0.5) > _EVEN_ENOUGH]
        for id in uneven:
            shift = math.log(rates[id] / (1 - rates[id])) / _STEEPNESS
            club.points.weights[id] = round(club.points.weights[id] + shift, 3)
