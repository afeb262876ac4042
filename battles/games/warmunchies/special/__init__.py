"""The special rules, one file a faction. An empty one has all its effects in the catalogue."""

from battles.games.warmunchies.registry import RuleRegistry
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

RULES = RuleRegistry(
    kind
    for module in (general, gummy, confection, chips, chocolate, cookies, dietary, alcohol)
    for kind in module.RULES
)
