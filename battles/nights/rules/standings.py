"""Points, tie-breaks and places."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

Result = Literal["first", "draw", "second", ""]  # Who won; empty until it is known.

WIN, DRAW = 3, 1
SCORING = f"A win is {WIN} points and a draw {DRAW}."
TIE_BREAK = "Ties go to whoever's opponents have more points, then to who beat whom."


class Meeting(NamedTuple):
    first: int
    second: int | None  # None is a bye, which `first` wins.
    result: Result


class Standing(NamedTuple):
    player: int
    place: int  # Players whom no tie-break parts share one.
    points: int
    opponents_points: int
    wins: int
    draws: int
    losses: int


def standings(players: Collection[int], meetings: Sequence[Meeting]) -> list[Standing]:
    """The best first. A meeting with no result yet counts for nothing."""
    scores: defaultdict[int, list[tuple[int | None, int]]] = defaultdict(list)
    for first, second, result in meetings:
        if result:
            scored = {"first": (WIN, 0), "draw": (DRAW, DRAW), "second": (0, WIN)}[result]
            scores[first].append((second, scored[0]))
            if second is not None:
                scores[second].append((first, scored[1]))
    points = {player: sum(score for _, score in each) for player, each in scores.items()}
    level = {
        player: (
            points.get(player, 0),
            sum(points[opponent] for opponent, _ in scores[player] if opponent is not None),
        )
        for player in players
    }

    def merit(player: int) -> tuple[int, int, int]:
        among_tied = (
            score
            for opponent, score in scores[player]
            if opponent is not None and level.get(opponent) == level[player]
        )
        return *level[player], sum(among_tied)

    places: dict[tuple[int, int, int], int] = {}
    table = []
    for row, player in enumerate(sorted(players, key=merit, reverse=True), 1):
        place = places.setdefault(merit(player), row)
        times = Counter(score for _, score in scores[player])
        table.append(Standing(player, place, *level[player], times[WIN], times[DRAW], times[0]))
    return table
