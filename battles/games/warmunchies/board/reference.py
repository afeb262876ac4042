"""The catalogue of special rules, arranged for the rulebook."""

from typing import Any

from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES


def reference() -> dict[str, Any]:
    rules = SPECIAL_RULES.values()
    return {
        "general_rules": [rule for rule in rules if not rule.faction and not rule.unique_faction],
        "factions": [
            {
                "faction": faction,
                "rules": [rule for rule in rules if rule.faction == faction.id],
                "unique": unique,
                "unique_rule": SPECIAL_RULES[unique.rule],
            }
            for faction in FACTIONS.values()
            for unique in UNIQUE_FACTIONS.values()
            if unique.parent == faction.id
        ],
    }
