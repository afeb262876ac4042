"""What is known of a snack's allergens, and what that means for one player."""

from functools import lru_cache, reduce
from typing import NamedTuple

from armybuilder.rules.labels.allergens.finding import in_order, names_of, read_list, read_name
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label

UNKNOWN = "unknown: check the pack"
NOT_LISTED = "not listed"


class Allergens(NamedTuple):
    """By id, such as "milk". Unless `is_complete`, any other allergen is unknown."""

    contains: tuple[str, ...] = ()
    traces: tuple[str, ...] = ()
    is_complete: bool = False
    others: tuple[str, ...] = ()  # Declared, and not among the fourteen as far as we can tell.

    @property
    def listed(self) -> str:
        others = ", ".join(f"“{other}”" for other in self.others)
        lists = {
            "contains": names_of(self.contains),
            "may contain": names_of(self.traces),
            "lists": others,
        }
        return "; ".join(f"{verb} {names}" for verb, names in lists.items() if names)

    @property
    def note(self) -> str:
        """The one wording, the same for every reader. It never says "none" or "safe"."""
        rest = NOT_LISTED if self.is_complete else UNKNOWN
        return f"{listed}; others {rest}" if (listed := self.listed) else rest

    @property
    def sentence(self) -> str:
        """The note, where no heading says what it is about."""
        note = self.note
        return f"Allergens {note}" if note in (NOT_LISTED, UNKNOWN) else note[0].upper() + note[1:]


def allergens_of(*labels: Label) -> Allergens:
    """Of one snack, or of several together. A name can add an allergen, but rules none out."""
    return reduce(_together, map(_on_label, labels), Allergens(is_complete=True))


def _on_label(label: Label) -> Allergens:
    may_be_short = label.source == OPEN_FOOD_FACTS and not label.allergens_compared
    listed = _in_lists(
        (*(label.allergens or ()), *label.found_allergens),
        tuple(label.traces or ()),
        label.allergens is not None and not label.other_allergens and not may_be_short,
    )
    others = label.other_allergens + label.checked_allergens
    return _together(Allergens(*read_name(label.name), True, others), listed)


@lru_cache(maxsize=4096)
def _in_lists(contains: tuple[str, ...], traces: tuple[str, ...], is_complete: bool) -> Allergens:
    """An army file of the first release may have left any word where an id should be."""
    listed, possible = read_list(contains), read_list(traces)
    others = listed.others + possible.others
    traces = (*(possible.contains or ()), *possible.traces, *listed.traces)
    return Allergens(listed.contains or (), traces, is_complete and not others, others)


@lru_cache(maxsize=4096)
def _together(one: Allergens, other: Allergens) -> Allergens:
    contains = in_order(one.contains + other.contains)
    return Allergens(
        contains,
        in_order({*one.traces, *other.traces}.difference(contains)),
        one.is_complete and other.is_complete,
        tuple(dict.fromkeys(one.others + other.others)),
    )


class Diet(NamedTuple):
    """What a player has told us once. It is never shown to anybody else."""

    allergies: frozenset[str] = frozenset()
    alcohol: bool = False  # Whether they asked to see alcoholic snacks.

    @property
    def summary(self) -> str:
        return f"Allergic to {names_of(self.allergies)}" if self.allergies else "No allergies given"

    def avoids(self, allergens: Allergens) -> bool:
        """Whether a snack contains, or may contain, something that this player must not eat."""
        return not self.allergies.isdisjoint(allergens.contains + allergens.traces)

    def caution(self, allergens: Allergens) -> str:
        """Why this player should not eat a snack. Empty never means that it is safe."""
        if found := names_of(self.allergies.intersection(allergens.contains)):
            return f"contains {found}"
        if found := names_of(self.allergies.intersection(allergens.traces)):
            return f"may contain {found}"
        return UNKNOWN if self.allergies and not allergens.is_complete else ""
