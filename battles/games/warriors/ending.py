"""How a battle ends."""

from collections.abc import Sequence

from battles.engine.contract import Outcome
from battles.games.warriors.grid import Grid
from battles.games.warriors.state import State

QUIET_TURNS = 50


def invaders(grid: Grid, state: State, seat: int) -> int:
    return sum(grid.in_enemy_half(piece.square, seat) for piece in state.side(seat))


def outcome(grid: Grid, state: State, names: Sequence[str]) -> Outcome | None:
    if state.doomed:
        return None  # A blast may yet take the other side's last piece too.
    candy = state.candy(0), state.candy(1)
    if not any(candy):
        return Outcome((), "Both players ran out of candy at once.")
    if not all(candy):
        loser = candy.index(0)
        return Outcome((1 - loser,), f"{names[loser]} ran out of candy.")
    return verdict(grid, state, names) if state.quiet_turns >= QUIET_TURNS else None


def verdict(grid: Grid, state: State, names: Sequence[str]) -> Outcome:
    """Who wins if the quiet turns run out with the pieces as they stand."""
    lull = f"After {QUIET_TURNS} turns with nothing eaten or placed"
    candy = state.candy(0), state.candy(1)
    advanced = invaders(grid, state, 0), invaders(grid, state, 1)
    for measure, scores in ("candy", candy), ("pieces in the enemy's half", advanced):
        if scores[0] != scores[1]:
            winner = scores.index(max(scores))
            lead = f"{names[winner]} had more {measure}, {max(scores)} to {min(scores)}"
            return Outcome((winner,), f"{lull}, {lead}.")
    return Outcome((), f"{lull}, the sides were level.")
