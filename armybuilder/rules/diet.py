"""What is known of a snack's allergens, and what that means for one player."""

from collections.abc import Iterable
from typing import NamedTuple

from armybuilder.rules.allergens import ALLERGENS
from armybuilder.rules.label import Label


class Allergens(NamedTuple):
    """By id, such as "milk". Unless `is_complete`, any other allergen is unknown."""

    contains: tuple[str, ...] = ()
    traces: tuple[str, ...] = ()
    is_complete: bool = False


def allergens_of(label: Label) -> Allergens:
    is_complete = label.allergens is not None and not label.other_allergens
    return Allergens(label.allergens or (), label.traces or (), is_complete)


class Diet(NamedTuple):
    """What a player has told us once. It is never shown to anybody else."""

    allergies: frozenset[str] = frozenset()
    alcohol: bool = False  # Whether they asked to see alcoholic snacks.

    def caution(self, allergens: Allergens) -> str:
        """Why this player should not eat a snack. Empty never means that it is safe."""
        if found := self._names(allergens.contains):
            return f"contains {found}"
        if found := self._names(allergens.traces):
            return f"may contain {found}"
        return "unknown: check the pack" if self.allergies and not allergens.is_complete else ""

    def _names(self, ids: Iterable[str]) -> str:
        return ", ".join(ALLERGENS[id].lower() for id in ids if id in self.allergies)
