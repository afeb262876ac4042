"""Forming squads from snacks, by the army's ruleset."""

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.registry import ruleset_of


def new_squad(label: Label, army: Army) -> Unit:
    return ruleset_of(army).new_squad(label, army)


def largest_count(squad: Unit, army: Army) -> int:
    return ruleset_of(army).largest_count(squad, army)


def pieces_each(squad: Unit, army: Army) -> int:
    return ruleset_of(army).pieces_each(squad, army)


def in_squads(squad: Unit, count: int, army: Army) -> list[Unit]:
    """`count` of its kind, in the fewest legal squads."""
    size = largest_count(squad, army)
    return [replace(squad, count=min(size, left)) for left in range(count, 0, -size)]
