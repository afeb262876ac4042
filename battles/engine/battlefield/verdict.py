"""Who has won."""

import math
from collections.abc import Sequence

from armybuilder.rules.wording import counted
from battles.engine.contract import Outcome

LAST_ROUND = 10


def points_for(cost: float, left: int, full: int) -> float:
    """What an enemy unit is worth so far: its cost times the share that it is short of."""
    return cost * max(0, full - left) / full


def whole_points(scores: Sequence[float]) -> tuple[int, int]:
    """Both scores as they are shown. A lead of a tenth wins, so it shows as a whole point."""
    first, second = (round(score, 1) for score in scores)
    if first == second or round(first) != round(second):
        return round(first), round(second)
    if first > second:
        return math.ceil(first), math.floor(second)
    return math.floor(first), math.ceil(second)


def wiped_out(names: Sequence[str], alive: Sequence[bool]) -> Outcome | None:
    """The verdict at the end of any turn, given whether each army has a living unit."""
    if all(alive):
        return None
    if not any(alive):
        return Outcome((), "Both armies have been eaten.")
    winner = alive.index(True)
    return Outcome((winner,), f"The whole of {names[1 - winner]}'s army has been eaten.")


def on_points(names: Sequence[str], scores: Sequence[float]) -> Outcome:
    """The verdict after the last round, by the scores as they are shown."""
    points = whole_points(scores)
    low, high = sorted(points)
    if low == high:
        return Outcome((), f"After round {LAST_ROUND}, both have {counted(high, 'point')}.")
    winner = points.index(high)
    lead = f"{counted(high, 'point')} to {low:,}"
    return Outcome((winner,), f"After round {LAST_ROUND}, {names[winner]} leads by {lead}.")
