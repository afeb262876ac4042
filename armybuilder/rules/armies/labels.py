"""An army's labels, taken out in order and put back."""

from collections.abc import Iterable

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.faction_guesses import is_alcoholic
from armybuilder.rules.labels.label import Label


def labels_in(army: Army) -> list[Label]:
    return [squad.label for unit in army.units for squad in unit.squads]


def relabelled(army: Army, labels: Iterable[Label]) -> Army:
    """The army with these in place of `labels_in(army)`."""
    remaining = iter(labels)

    def relabel(unit: Unit) -> Unit:
        if unit.parts:
            return replace(unit, parts=tuple(map(relabel, unit.parts)))
        return replace(unit, snack=next(remaining))

    return replace(army, units=tuple(map(relabel, army.units)))


def has_alcohol(army: Army) -> bool:
    return any(map(is_alcoholic, labels_in(army)))
