"""Points: what a unit is worth in battle, as a sum of products whose weights are fitted.

Each game says what it measures in a unit. `tests.benchmarks.club_balance` fits the weights.
"""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple

import msgspec

from armybuilder.paths import FIXTURES
from armybuilder.rules.armies.army import CostingId
from armybuilder.rules.rulesets.costing import Costing, ProfileT
from armybuilder.rules.wording import number


class Weights(msgspec.Struct, frozen=True):
    version: int
    weights: dict[str, float]


class Factor(NamedTuple):
    """One figure of the working: e to the power of its measures, each times its weight."""

    reason: str  # Follows "for" on the card.
    measures: Mapping[str, float]
    least: float = 0  # 1 for something that has no drawback, so never earns a discount.

    def value(self, weights: Mapping[str, float]) -> float:
        """Rounded as it is shown, so that the card's sum comes out."""
        power = sum([weights.get(name, 0) * amount for name, amount in self.measures.items()])
        return max(self.least, round(math.exp(power), 2))


Product = Sequence[Factor]  # The first is in points, and the rest multiply it.


def bends(name: str, amount: float, at: Sequence[float]) -> dict[str, float]:
    """Measures for a power of `amount` that changes as it passes each of these."""
    return {f"{name} past {each:g}": math.log(amount / each) for each in at if amount > each}


class Points(Costing[ProfileT]):
    id: ClassVar[CostingId] = "points"
    name = "Points"
    unit = "points"

    def __init__(self, ruleset: str) -> None:
        self.file = FIXTURES / "points" / f"{ruleset}.json"
        stored = msgspec.json.decode(self.file.read_bytes(), type=Weights)
        self.version, self.weights = stored.version, stored.weights

    @abstractmethod
    def products(self, profile: ProfileT) -> list[Product]:
        """Empty for a unit that has no figures yet."""

    def is_slow(self, profile: ProfileT) -> bool:
        """Whether it would take half the battle to reach the middle of the table and get back."""
        return False

    @abstractmethod
    def why_harmless(self, profile: ProfileT) -> str:
        """Empty for a unit that can do some damage."""

    def exact_cost(self, profile: ProfileT) -> Fraction:
        return Fraction(round(100 * self.total(self.products(profile))), 100)

    def total(self, products: Sequence[Product]) -> float:
        return sum(math.prod(f.value(self.weights) for f in product) for product in products)

    def exact_working(self, profile: ProfileT) -> str:
        terms = ", plus ".join(map(self._in_words, self.products(profile)))
        return f"{terms or 0} = {number(self.exact_cost(profile))}."

    def _in_words(self, product: Product) -> str:
        first, *rest = ((factor.value(self.weights), factor.reason) for factor in product)
        shown = [first, *(each for each in rest if each[0] != 1)]
        return " × ".join(f"{number(value)} for {reason}" for value, reason in shown)
