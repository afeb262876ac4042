"""Pools of dice, and arithmetic on their distributions."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from battles.engine.odds.distribution import Distribution

# Smaller chances are dropped: they are rounding noise, and would make large pools slow.
NEGLIGIBLE = 1e-14


def certain(amount: int) -> Distribution:
    return Distribution({amount: 1.0})


@lru_cache(maxsize=1024)
def binomial(count: int, chance: float) -> Distribution:
    """How many of `count` dice succeed, each with `chance`."""
    if count <= 0 or chance <= 0:
        return certain(0)
    if chance >= 1:
        return certain(count)
    # Each term over the one before, in logarithms so that thousands of dice do not overflow.
    successes = np.arange(1, count + 1)
    steps = np.log((count - successes + 1) / successes * (chance / (1 - chance)))
    logs = np.concatenate(([0.0], steps.cumsum()))
    weights = np.exp(logs - logs.max())
    return from_array(weights / weights.sum())


@lru_cache(maxsize=1024)
def dice_sum(count: int, sides: int = 6) -> Distribution:
    """The total of `count` dice."""
    if count <= 0:
        return certain(0)
    if count == 1:
        return Distribution(dict.fromkeys(range(1, sides + 1), 1 / sides))
    return add(dice_sum(count // 2, sides), dice_sum(count - count // 2, sides))


def add(*parts: Distribution) -> Distribution:
    """The total of independent amounts."""
    return from_array(
        reduce(np.convolve, map(_to_array, parts), np.ones(1)),
        least=sum(min(part.chances) for part in parts),
        exact=all(part.exact for part in parts),
    )


def surplus(gained: Distribution, lost: Distribution) -> Distribution:
    """What is left of one amount after an independent other, down to none: hits less saves."""
    return add(gained, lost.map(lambda amount: -amount)).map(lambda amount: max(amount, 0))


def mix(cases: Iterable[tuple[float, Distribution]]) -> Distribution:
    """One of several distributions, each with its chance of being the one."""
    chances: defaultdict[int, float] = defaultdict(float)
    exact = True
    for weight, case in cases:
        exact &= case.exact
        for amount, chance in case.chances.items():
            chances[amount] += weight * chance
    return Distribution({amount: c for amount, c in sorted(chances.items()) if c > 0}, exact)


def then(first: Distribution, follow: Callable[[int], Distribution]) -> Distribution:
    """A roll that depends on an earlier one: `then(successes, dice_sum)` is a d6 a success."""
    mixed = mix((chance, follow(amount)) for amount, chance in first.chances.items())
    return Distribution(mixed.chances, first.exact and mixed.exact)


def coarse(distribution: Distribution, cases: int) -> Distribution:
    """An estimate with so many amounts at most, each standing for an equal share of the chances."""
    if len(distribution.chances) <= cases:
        return distribution
    amounts, chances = np.array(sorted(distribution.chances.items())).T
    middles = (np.arange(cases) + 0.5) / cases
    picked = amounts[np.searchsorted(chances.cumsum(), middles)].astype(int).tolist()
    return Distribution({amount: picked.count(amount) / cases for amount in picked}, exact=False)


def from_array(chances: NDArray[np.floating], least: int = 0, exact: bool = True) -> Distribution:
    """The distribution in which `chances[i]` is the chance of `least + i`."""
    kept = np.flatnonzero(chances > NEGLIGIBLE)
    amounts = (kept + least).tolist()
    return Distribution(dict(zip(amounts, chances[kept].tolist(), strict=True)), exact)


def _to_array(distribution: Distribution) -> NDArray[np.float64]:
    amounts = np.fromiter(distribution.chances, int)
    chances = np.zeros(np.ptp(amounts) + 1)
    chances[amounts - amounts.min()] = list(distribution.chances.values())
    return chances
