"""What to buy for an army, and what may be in it."""

from fractions import Fraction
from typing import NamedTuple

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.units import loose_squads
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pieces import grams_a_piece
from armybuilder.rules.rulesets.squads import pieces_each
from armybuilder.rules.wording import number


class Purchase(NamedTuple):
    squad: Unit  # The first in the army that is made of this snack.
    pieces: int

    @property
    def label(self) -> Label:
        return self.squad.label

    @property
    def grams(self) -> Fraction:
        return self.pieces * (grams_a_piece(self.label) or Fraction())

    @property
    def weight(self) -> str:
        return f"{number(self.grams)} g"

    @property
    def allergens(self) -> str:
        return allergens_of(self.label).sentence


def shopping_list(army: Army) -> list[Purchase]:
    """Each different snack once, in the order of the army."""
    purchases: dict[object, Purchase] = {}
    for squad in (squad for unit in army.units for squad in loose_squads(unit)):
        label = squad.label
        key = (label.name, label.brand, label.barcode, label.piece_grams, allergens_of(label))
        first, pieces = purchases.get(key, Purchase(squad, 0))
        purchases[key] = Purchase(first, pieces + squad.count * pieces_each(squad, army))
    return list(purchases.values())
