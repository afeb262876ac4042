"""What a unit costs. A ruleset gives a unit its stats, and a costing puts a price on them."""

import math
from abc import ABC, abstractmethod
from fractions import Fraction
from typing import ClassVar, Generic, TypeVar

from armybuilder.rules.armies.army import CostingId
from armybuilder.rules.labels.label import Label
from armybuilder.rules.wording import counted, number

ProfileT = TypeVar("ProfileT", contravariant=True)


class Costing(ABC, Generic[ProfileT]):
    id: ClassVar[CostingId]
    name: ClassVar[str]
    unit: ClassVar[str]  # Of every cost, and of the army's limit.

    @abstractmethod
    def exact_cost(self, profile: ProfileT) -> Fraction: ...

    @abstractmethod
    def exact_working(self, profile: ProfileT) -> str:
        """How `exact_cost` comes about, for the card."""

    def lacks(self, label: Label) -> str:
        """What it must be told of this snack, beside its serving. Until then it counts as free."""
        return ""

    def cost(self, profile: ProfileT) -> int:
        """A unit's cost is rounded up once, as a whole."""
        return math.ceil(self.exact_cost(profile))

    def working(self, profile: ProfileT) -> str:
        text, cost = self.exact_working(profile), self.cost(profile)
        is_whole = self.exact_cost(profile) == cost
        return text if is_whole else f"{text} Rounded up: {self.with_unit(cost)}."

    def preview(self, profile: ProfileT, label: Label) -> str:
        """A few words for the pantry, on one model of this snack."""
        if self.lacks(label):
            return f"no {self.name.lower()} yet"
        return f"costs {self.with_unit(self.exact_cost(profile))}"

    def figure(self, amount: Fraction | int) -> str:
        """Where its unit is plain from what follows, as in "900 of 1,000 kcal"."""
        return number(amount)

    def with_unit(self, amount: Fraction | int) -> str:
        """Such as "1,000 kcal"."""
        return counted(amount, self.unit.removesuffix("s"), self.unit)
