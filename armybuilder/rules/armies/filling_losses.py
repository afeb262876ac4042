"""What a player is told before filling or splitting replaces their units."""

from collections.abc import Iterator, Sequence

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.units import loose_squads
from armybuilder.rules.labels.corrections import is_same_snack
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES


def what_is_lost(army: Army, made: Sequence[Army]) -> list[str]:
    """What the player chose for `army` that the armies made from its snacks do not have."""
    squads = [unit for each in made for unit in each.units]
    return list(dict.fromkeys(note for unit in army.units for note in _losses(unit, squads)))


def _losses(unit: Unit, made: list[Unit]) -> Iterator[str]:
    if unit.parts:
        yield f"{unit.title} is taken apart: its snacks form plain squads."
    for squad in loose_squads(unit):
        alike = [each for each in made if is_same_snack(each.label, squad.label)]
        if not alike:
            yield f"{squad.label.name} is left out."
            continue
        kept = {id for each in alike for id in each.rules}
        if lost := ", ".join(SPECIAL_RULES[id].name for id in squad.rules if id not in kept):
            yield f"{squad.title} loses {lost}."
        if squad.name and all(each.name != squad.name for each in alike):
            yield f"{squad.name} becomes part of {alike[0].title}."
