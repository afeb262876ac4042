"""A distribution laid out as a bar chart that fits a phone.

Positions across it are percentages of its width, so that its text keeps its size on any screen.
"""

import math
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from battles.engine.odds.distribution import Distribution, Odds

MOST_BARS = 12
BASELINE = 210  # Pixels from the top.
TALLEST = 160
FAINT = 0.001  # A tail with less chance than this is drawn as one bar.


class Bar(NamedTuple):
    first: int  # The amounts that it covers.
    last: int
    label: str
    chance: float
    at_least: float  # The chance of `first` or more.
    kills: bool
    left: float
    width: float
    height: float

    @property
    def covers(self) -> str:
        return f"{self.first} to {self.last}" if self.last > self.first else str(self.first)

    @property
    def middle(self) -> float:
        return round(self.left + self.width / 2, 2)

    @property
    def top(self) -> float:
        return BASELINE - self.height


class DamageChart(NamedTuple):
    bars: list[Bar]
    step: int  # How many amounts a bar covers.
    kills_from: float | None  # Where the bars that kill begin, if any is drawn.
    baseline: int = BASELINE


def damage_chart(odds: Odds, most_bars: int = MOST_BARS) -> DamageChart:
    damage = odds.damage
    least, most = _worth_drawing(damage)
    step = _round_step(most - least, most_bars)
    # Bars break at the amount that kills, so that each either kills or does not.
    start = least - (least - (odds.to_kill or 0)) % step
    count = (most - start) // step + 1
    amounts = defaultdict(list)
    for amount in sorted(damage.chances):
        amounts[min(max((amount - start) // step, 0), count - 1)].append(amount)
    chances = [sum(damage.chances[amount] for amount in amounts[n]) for n in range(count)]

    slot = 100 / max(count, 4)
    margin = (100 - slot * count) / 2
    bars = []
    for n, chance in enumerate(chances):
        first = max(start + n * step, 0)
        covered = [first, start + (n + 1) * step - 1, *amounts[n]]
        label = str(first)
        if max(covered) > covered[1]:
            label += "+"
        elif min(covered) < first:
            label = f"≤{covered[1]}"
        bars.append(
            Bar(
                min(covered),
                max(covered),
                label,
                chance,
                at_least=sum(chances[n:]),
                kills=odds.to_kill is not None and min(covered) >= odds.to_kill,
                left=round(margin + slot * (n + 0.08), 2),
                width=round(slot * 0.84, 2),
                height=math.ceil(TALLEST * chance / max(chances)),
            )
        )
    killing = (round(margin + slot * n, 2) for n, bar in enumerate(bars) if bar.kills)
    return DamageChart(bars, step, next(killing, None))


def _worth_drawing(damage: Distribution) -> tuple[int, int]:
    amounts = sorted(damage.chances)
    return _end_of_tail(damage, amounts), _end_of_tail(damage, amounts[::-1])


def _end_of_tail(damage: Distribution, amounts: list[int]) -> int:
    tails = accumulate(damage.chances[amount] for amount in amounts)
    return amounts[max(0, sum(tail < FAINT for tail in tails) - 1)]


def _round_step(span: int, most_bars: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers `span` with few enough bars."""
    steps = (digit * 10**power for power in range(len(str(span))) for digit in (1, 2, 5))
    return next(step for step in steps if span < most_bars * step)
