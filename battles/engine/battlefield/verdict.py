"""Who has won."""

from collections.abc import Sequence

from battles.engine.contract import Outcome

LAST_ROUND = 10


def points_for(cost: float, left: int, full: int) -> float:
    """What an enemy unit is worth so far: its cost times the share that it is short of."""
    return cost * max(0, full - left) / full


def show_points(points: float) -> str:
    return f"{points:,.1f}".removesuffix(".0")


def wiped_out(names: Sequence[str], alive: Sequence[bool]) -> Outcome | None:
    """The verdict at the end of any turn, given whether each army has a living unit."""
    if all(alive):
        return None
    if not any(alive):
        return Outcome((), "Both armies have been eaten.")
    winner = alive.index(True)
    return Outcome((winner,), f"The whole of {names[1 - winner]}'s army has been eaten.")


def on_points(names: Sequence[str], scores: Sequence[float]) -> Outcome:
    """The verdict after the last round. Scores are compared as they are shown, to a tenth."""
    low, high = sorted(round(score, 1) for score in scores)
    if low == high:
        return Outcome((), f"After round {LAST_ROUND}, both have {show_points(high)} points.")
    winner = int(scores[1] > scores[0])
    return Outcome(
        (winner,),
        f"After round {LAST_ROUND}, {names[winner]} leads by "
        f"{show_points(high)} points to {show_points(low)}.",
    )
