"""What a shared snack becomes when its record is read again."""

from typing import NamedTuple

from msgspec.structs import replace

from armybuilder.rules.labels.allergens.declaring import with_added_allergens
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, USDA, Label

# Open Food Facts drops these from an old record as it replies, although its dump has them.
_LOST_IN_REPLIES = ("thiamin_mg", "riboflavin_mg", "vitamin_b6_mg", "folate_ug", "vitamin_b12_ug")


class Edition(NamedTuple):
    label: Label
    revised: int = 0  # At its source, as a Unix time, or 0 if that is not known.


def edition_to_keep(stored: Edition, read: Edition) -> Edition:
    old, new = stored.label, read.label
    if {old.source, new.source} == {OPEN_FOOD_FACTS, USDA}:
        # Their revisions cannot be compared, so the first stays, and learns the other's allergens.
        return Edition(with_added_allergens(old, new), stored.revised)
    if 0 < read.revised < stored.revised:
        return stored
    if old.source == new.source == OPEN_FOOD_FACTS and read.revised in (0, stored.revised):
        lost = {key: old.per_100g[key] for key in _LOST_IN_REPLIES if key in old.per_100g}
        return Edition(replace(new, per_100g=lost | new.per_100g), stored.revised)
    return read
