from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Distribution:
    """The chance of each amount, of damage most often."""

    chances: Mapping[int, float]
    exact: bool = True  # False for a sampled estimate.

    @property
    def mean(self) -> float:
        return sum(amount * chance for amount, chance in self.chances.items())

    @property
    def median(self) -> int:
        """The most that is reached at least half the time."""
        reached = 0.0
        for amount in sorted(self.chances, reverse=True):
            reached += self.chances[amount]
            if reached > 0.5 - 1e-9:
                break
        return amount

    def at_least(self, least: int) -> float:
        return sum(chance for amount, chance in self.chances.items() if amount >= least)

    def map(self, change: Callable[[int], int]) -> "Distribution":
        """The distribution of `change(amount)`."""
        chances: defaultdict[int, float] = defaultdict(float)
        for amount, chance in self.chances.items():
            chances[change(amount)] += chance
        return Distribution(dict(sorted(chances.items())), self.exact)


@dataclass(frozen=True)
class Odds:
    """What a player wants to know before they commit."""

    damage: Distribution
    to_kill: int | None = None  # The damage that finishes the target; None if nothing can die.
    of: str = "damage"  # Or "successes", "healing".

    @property
    def kill_chance(self) -> float | None:
        return None if self.to_kill is None else self.damage.at_least(self.to_kill)
