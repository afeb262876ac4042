"""How far to trust a rate that was measured over a limited number of battles."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of battles, with its 95% Wilson interval, which holds up near 0% and 100% too."""

    wins: int
    games: int

    @property
    def value(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def low(self) -> float:
        spread = Z * sqrt(self.wins * (1 - self.value) + Z**2 / 4)
        return max(0.0, (self.wins + Z**2 / 2 - spread) / (self.games + Z**2))

    @property
    def high(self) -> float:
        return 1 - Rate(self.games - self.wins, self.games).low

    def __str__(self) -> str:
        return f"{self.value:6.1%}  ({self.low:.1%} to {self.high:.1%})"
