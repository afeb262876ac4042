"""What to buy for an army, and what may be in it."""

import math
from fractions import Fraction
from typing import NamedTuple

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.units import loose_squads
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import Label, exact
from armybuilder.rules.labels.pieces import grams_a_piece
from armybuilder.rules.labels.prices import has_price, money
from armybuilder.rules.rulesets.squads import pieces_each
from armybuilder.rules.wording import counted, number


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
    def packs(self) -> int:
        """How many whole ones to buy; 0 if a pack's weight is not known."""
        return math.ceil(self.grams / exact(self.label.pack_g)) if self.label.pack_g else 0

    @property
    def price(self) -> int | None:
        """Of those packs, in cents."""
        return self.packs * (self.label.pack_price or 0) if has_price(self.label) else None

    def to_buy(self, currency: str) -> str:
        """Such as "2 packs of 200 g, $3.98"."""
        packs = f"{counted(self.packs, 'pack')} of {number(self.label.pack_g or 0)} g"
        return f"{packs}, {money(self.price or 0, currency)}"

    @property
    def allergens(self) -> str:
        return allergens_of(self.label).sentence


class Bill(NamedTuple):
    lines: list[tuple[str, str]]  # Each snack that has a price, with its packs.
    total: str  # Such as "3 packs, $5.97".


def shopping_list(army: Army) -> list[Purchase]:
    """Each different snack once, in the order of the army."""
    purchases: dict[object, Purchase] = {}
    for squad in (squad for unit in army.units for squad in loose_squads(unit)):
        label = squad.label
        key = (label.name, label.brand, label.barcode, label.piece_grams, allergens_of(label))
        first, pieces = purchases.get(key, Purchase(squad, 0))
        pieces += squad.count * pieces_each(squad, army)
        purchases[key] = Purchase(first, pieces)
    return list(purchases.values())


def bill_for(army: Army) -> Bill | None:
    """What the shop asks, which is for whole packs. None if no snack has a price."""
    purchases = shopping_list(army)
    priced = [each for each in purchases if each.price is not None]
    if not priced:
        return None
    price = money(sum(each.price or 0 for each in priced), army.currency)
    total = f"{counted(sum(each.packs for each in priced), 'pack')}, {price}"
    if unpriced := len(purchases) - len(priced):
        total += f", and {counted(unpriced, 'snack')} with no price"
    return Bill([(each.label.name, each.to_buy(army.currency)) for each in priced], total)
