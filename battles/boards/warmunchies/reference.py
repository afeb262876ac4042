"""The catalogue of special rules, arranged for the rulebook."""

from typing import Any

from armybuilder.rules.catalogue import FACTIONS, SPECIAL_RULES, UNIQUE_FACTIONS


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
