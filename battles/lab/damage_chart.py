"""A distribution laid out as a bar chart that fits a phone.

Positions across it are percentages of its width, so that its text keeps its size on any screen.
"""

import math
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from battles.engine.odds.distribution import Distribution, Odds

MOST_STEPS = 11
FEWEST_SLOTS = 4  # So that a lone bar does not fill the chart.
GAP = 0.16  # The share of each slot that is left empty.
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


class _Group(NamedTuple):
    first: int
    last: int
    label: str
    chance: float


def damage_chart(odds: Odds, most_steps: int = MOST_STEPS) -> DamageChart:
    least, most = _without_tails(odds.damage)
    step = _round_step(most - least, most_steps)
    # Bars break at the amount that kills, so that each either kills or does not.
    starts = range(least - (least - (odds.to_kill or 0)) % step, most + 1, step)
    groups = list(_groups(odds.damage, starts))

    slot = 100 / max(len(groups), FEWEST_SLOTS)
    margin = (100 - slot * len(groups)) / 2
    likeliest = max(group.chance for group in groups)
    bars = [
        Bar(
            *group,
            at_least=odds.damage.at_least(group.first),
            kills=odds.to_kill is not None and group.first >= odds.to_kill,
            left=round(margin + slot * (place + GAP / 2), 2),
            width=round(slot * (1 - GAP), 2),
            height=math.ceil(TALLEST * group.chance / likeliest),
        )
        for place, group in enumerate(groups)
    ]
    killing = (round(margin + slot * place, 2) for place, bar in enumerate(bars) if bar.kills)
    return DamageChart(bars, step, next(killing, None))


def _groups(damage: Distribution, starts: range) -> Iterator[_Group]:
    """One for each step, and one for whatever lies beyond them at either end."""

    def group(first: int, last: int, label: str) -> _Group:
        chance = sum(c for amount, c in damage.chances.items() if first <= amount <= last)
        return _Group(first, last, label, chance)

    lowest, highest = min(damage.chances), max(damage.chances)
    if lowest < starts[0]:
        yield group(lowest, starts[0] - 1, f"<{starts[0]}" if starts[0] > 1 else "0")
    for start in starts:
        yield group(max(start, 0), start + starts.step - 1, str(max(start, 0)))
    if highest >= (beyond := starts[-1] + starts.step):
        yield group(beyond, highest, f"{beyond}+" if highest > beyond else str(beyond))


def _without_tails(damage: Distribution) -> tuple[int, int]:
    def past_the_tail(amounts: list[int]) -> int:
        tails = accumulate(damage.chances[amount] for amount in amounts)
        return amounts[sum(tail < FAINT for tail in tails)]

    amounts = sorted(damage.chances)
    return past_the_tail(amounts), past_the_tail(amounts[::-1])


def _round_step(span: int, most_steps: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers `span` with few enough bars."""
    steps: Iterator[int] = (
        digit * 10**power for power in range(len(str(span))) for digit in (1, 2, 5)
    )
    return next(step for step in steps if span < most_steps * step)
