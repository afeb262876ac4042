"""What a Warmunchies unit is worth in battle: its pools of dice, its rules, and being there."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from armybuilder.rules.armies.army import HouseRules
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.rulesets.worth import Factor, Points, Product, bends
from armybuilder.rules.wording import counted, dice, number

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.warmunchies.profiles import Part, UnitProfile

_USUAL_GRAMS_PER_DIE = HouseRules().grams_per_die
_USUAL_POOL, _USUAL_MODEL = 6, 3  # The dice at which a rule costs its plain weight.
_LARGEST_MEASURED = 24  # A rule is worth no more, or less, to a larger pool.

# The only rules that can make a unit cheaper.
_WITH_DRAWBACKS = frozenset(
    {"aircraft", "hover", "fun_dont_stop", "flexible_melee", "flexible_shooting"}
    | {"crunchy", "pretzel", "tough", "hollow", "tofu", "stack"}
    | {"taffy"}  # An enemy that cannot flee strikes back.
)
# Rules of one kind are worth more together, or less, than each is alone.
_KINDS = {
    "armour": {"tough", "chocolate_coating", "hollow", "tofu", "melty", "might_of_the_fatherland"},
    "frailty": {"aircraft", "hover", "fun_dont_stop"},
    "melee": {"sour", "dreaded_dust", "flexible_melee", "crunchy"},
    "healing": {"worm", "breakaway", "listen_to_me"},
    "force": {"energy_filled", "party_time", "aztec_origins", "amazonian"},
    "glue": {"caramel"},
}


class WarmunchiesPoints(Points["UnitProfile"]):
    def products(self, profile: "UnitProfile") -> list[Product]:
        if not profile.priced:
            return []
        products: list[Product] = []
        if parts := profile.fighting.parts:
            flying = any("aircraft" in part.rules for part in parts)
            products += _pools(parts)
            products.append([Factor("being a unit", {"unit": 1, "flying unit": flying})])
        if fences := profile.models - profile.fighting.models:
            measures = {"fence": 1, "count": math.log(fences)}
            products.append([Factor(counted(fences, "fence"), measures)])
        return products

    def why_harmless(self, profile: "UnitProfile") -> str:
        if profile.can_fight_in_melee or any(part.shooting_range for part in profile.parts):
            return ""
        return "its rules leave it no dice to attack with"


def _pools(parts: tuple["Part", ...]) -> Iterator[Product]:
    """Ordinary models fight as one pool, and each section of a superheavy as its own."""
    if squad := [part for part in parts if len(part.sections) == 1]:
        yield _pool(parts, sum(part.dice for part in squad), sum(part.count for part in squad))
    sections = Counter(n for p in parts if len(p.sections) > 1 for n in p.sections * p.count)
    for size, count in sections.items():
        together = {"count": math.log(count), "sections": math.log(max(1, sections.total()))}
        yield [*_pool(parts, size, 1), Factor(counted(count, "such section"), together)]


def _pool(parts: tuple["Part", ...], size: int, models: int) -> Product:
    """Dice count as if they were of the usual weight, so that a limit buys as many snacks."""
    pool = size * parts[0].grams_per_die / _USUAL_GRAMS_PER_DIE
    model = max(1.0, pool / models)
    by_pool = math.log(min(max(pool, 1), _LARGEST_MEASURED) / _USUAL_POOL)
    by_model = math.log(min(model, _LARGEST_MEASURED) / _USUAL_MODEL)
    sized = {"pool": 1, "dice": math.log(pool), **bends("dice", pool, (3, 6, 8, 10, 16))}
    ranged = {**bends("model", model, (1, 2, 4, 8)), "model by pool": math.log(model) * by_pool}
    each = dice(1) if size == models else f"{number(size / models)} dice"
    factors = [Factor(dice(size), sized), Factor(f"{each} a model", ranged)]

    rules = _rules_of(parts)
    for id in rules:
        # In a vehicle, one part can shelter behind another from its own rule's drawback.
        if id in _WITH_DRAWBACKS and not all(id in part.rules for part in parts):
            measures, least = {f"{id} in part": 1.0}, 1
        else:
            measures = {id: 1, f"{id} by pool": by_pool, f"{id} by model": by_model}
            least = id not in _WITH_DRAWBACKS
        factors.append(Factor(SPECIAL_RULES[id].name, measures, least))
    factors.append(Factor("its rules together", _pairs(rules)))
    factors.append(Factor("being a vehicle", {"vehicle": len(parts) > 1}, least=1))
    return factors


def _rules_of(parts: tuple["Part", ...]) -> list[str]:
    """But for any that is paid for already, as part of another or by its extra dice."""
    rules = [SPECIAL_RULES[id] for id in dict.fromkeys(id for part in parts for id in part.rules)]
    implied = {id for rule in rules for id in rule.implies}
    return [rule.id for rule in rules if rule.id not in implied and rule.multiplier == 1]


def _pairs(rules: list[str]) -> Counter[str]:
    kinds = [kind for kind, ids in _KINDS.items() for id in rules if id in ids]
    pairs = Counter(f"{a} with {b}" for n, a in enumerate(kinds) for b in kinds[n + 1 :])
    return pairs + Counter({"rules past 1": len(rules) - 1})


POINTS = WarmunchiesPoints("warmunchies")
