"""Cost by price, in either ruleset: a unit's share of its pack, by weight."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from armybuilder.rules.labels.label import Label, exact
from armybuilder.rules.labels.prices import has_price, money
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.wording import number


class Portioned(Protocol):
    @property
    def portions(self) -> Sequence[tuple[Label, Fraction]]:
        """Each snack in a unit, with its grams."""


@dataclass(frozen=True)
class ShopPrice(Costing[Portioned]):
    id = "price"
    name = "Price"
    unit = "cents"

    currency: str = ""

    def lacks(self, label: Label) -> str:
        return "" if has_price(label) else "the weight and price of a pack"

    def exact_cost(self, profile: Portioned) -> Fraction:
        return sum((_share(label, grams) for label, grams in profile.portions), Fraction())

    def exact_working(self, profile: Portioned) -> str:
        shares = " + ".join(
            f"{number(grams)} g ÷ {number(label.pack_g)} g a pack × {self.figure(label.pack_price)}"
            for label, grams in profile.portions
            if label.pack_g and label.pack_price is not None
        )
        return f"{shares} = {self.figure(self.exact_cost(profile))}." if shares else "No price yet."

    def figure(self, amount: Fraction | int) -> str:
        return money(amount, self.currency)

    def with_unit(self, amount: Fraction | int) -> str:
        return self.figure(amount)


def _share(label: Label, grams: Fraction) -> Fraction:
    return grams / exact(label.pack_g) * (label.pack_price or 0) if label.pack_g else Fraction()
