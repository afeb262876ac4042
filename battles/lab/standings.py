"""What a series of battles adds up to."""

from collections import Counter
from collections.abc import Iterable
from statistics import median

from battles.engine.confidence import Rate
from battles.lab.series import Result, Series


class Standings:
    """Win rates by seat, by side and by army. A team's win counts for each of its members."""

    def __init__(self, series: Series, results: Iterable[Result]) -> None:
        self.series = series
        self.games = self.draws = 0
        self._rounds: Counter[int] = Counter()
        self._seat_wins: Counter[int] = Counter()
        self._side_wins: Counter[int] = Counter()
        self._army_wins: Counter[str] = Counter()
        self._army_games: Counter[str] = Counter()
        for result in results:
            self._add(result)

    def _add(self, result: Result) -> None:
        self.games += 1
        self.draws += result.drawn
        self._rounds[result.rounds] += 1
        self._seat_wins.update(result.winners)
        self._side_wins.update(side for side in range(len(result.seats)) if result.won(side))
        if len(set(result.armies)) > 1:  # An army cannot outdo itself.
            self._army_games.update(result.armies)
            self._army_wins.update(result.armies[seat] for seat in result.winners)

    @property
    def median_rounds(self) -> float:
        middle = median(self._rounds.elements())
        return int(middle) if middle == int(middle) else middle

    @property
    def seats(self) -> list[Rate]:
        return [Rate(self._seat_wins[seat], self.games) for seat in range(len(self.series.bots))]

    @property
    def sides(self) -> list[Rate]:
        return [Rate(self._side_wins[side], self.games) for side in range(len(self.series.sides))]

    @property
    def armies(self) -> dict[str, Rate]:
        """Each army against the others that it met, best first."""
        rates = {name: Rate(self._army_wins[name], met) for name, met in self._army_games.items()}
        return dict(sorted(rates.items(), key=lambda item: (-item[1].value, item[0])))
