"""Taking a unit apart into its squads, and putting it together again."""

from msgspec.structs import replace

from armybuilder.rules.armies.army import Unit
from armybuilder.rules.labels.label import Label


def loose_squads(unit: Unit) -> list[Unit]:
    """A vehicle's parts, each with its share of the vehicle's count and rules; or the squad."""
    return [
        replace(
            part, count=unit.count * part.count, rules=tuple(dict.fromkeys(unit.rules + part.rules))
        )
        for part in unit.parts
    ] or [unit]


def with_squads(unit: Unit, squads: list[Unit]) -> Unit:
    """`unit` made of these instead: a vehicle of several, or a plain squad."""
    if len(squads) == 1:
        return squads[0]
    return Unit(name=unit.name if unit.parts else "", count=1, parts=tuple(squads))


def with_labels(unit: Unit, labels: list[Label | None]) -> Unit:
    """`unit` with a new label for each of its squads that is given one."""
    pairs = zip(loose_squads(unit), labels, strict=True)
    return with_squads(unit, [replace(squad, snack=label or squad.snack) for squad, label in pairs])
