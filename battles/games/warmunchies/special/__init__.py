"""The special rules, one file a faction."""

from functools import cache

from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.special import (
    alcohol,
    chips,
    chocolate,
    confection,
    cookies,
    dietary,
    general,
    gummy,
)

RULES: dict[str, Rule] = {
    kind.id: kind()
    for module in (general, gummy, confection, chips, chocolate, cookies, dietary, alcohol)
    for kind in module.RULES
}
DECISIONS = {id: rule.decision for id, rule in RULES.items() if rule.decision}


@cache
def rules_for(ids: frozenset[str]) -> tuple[Rule, ...]:
    """These rules, but for any that another already has: Aircraft stands for Hover too."""
    rules = [rule for id, rule in RULES.items() if id in ids]
    return tuple(
        rule
        for rule in rules
        if not any(other is not rule and isinstance(other, type(rule)) for other in rules)
    )
