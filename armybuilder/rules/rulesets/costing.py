"""What a unit costs. A ruleset gives a unit its stats, and a costing puts a price on them."""

import math
from abc import ABC, abstractmethod
from fractions import Fraction
from typing import ClassVar, Generic, TypeVar

from armybuilder.rules.wording import number

ProfileT = TypeVar("ProfileT")


class Costing(ABC, Generic[ProfileT]):
    id: ClassVar[str]
    unit: ClassVar[str]  # Of every cost, and of the army's limit.

    @abstractmethod
    def exact_cost(self, profile: ProfileT) -> Fraction: ...

    @abstractmethod
    def exact_working(self, profile: ProfileT) -> str:
        """How `exact_cost` comes about, for the card."""

    def cost(self, profile: ProfileT) -> int:
        """A unit's cost is rounded up once, as a whole."""
        return math.ceil(self.exact_cost(profile))

    def working(self, profile: ProfileT) -> str:
        text, cost = self.exact_working(profile), self.cost(profile)
        is_whole = self.exact_cost(profile) == cost
        return text if is_whole else f"{text} Rounded up: {cost} {self.unit}."

    def with_unit(self, amount: Fraction | int) -> str:
        """Such as "1,000 kcal"."""
        return f"{number(amount)} {self.unit}"
