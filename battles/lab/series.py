"""A series of battles between bots. Each depends on the seed and its own number alone."""

import os
import signal
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.format_samples import deal_samples
from battles.engine.battlefield.formats import agreed_format
from battles.engine.contract import AnyGame, BadSetup, Ruleset, Setup
from battles.engine.selfplay import PlayedOut, Watcher, play_out
from battles.games import RULESETS


class Result(NamedTuple):
    winners: tuple[int, ...]  # Seats; empty for a draw.
    rounds: int
    seats: tuple[tuple[int, ...], ...]  # Where each side sat.
    armies: tuple[str, ...]  # Their names by seat, in a game that has armies.
    earned: Mapping[tuple[int, int], float]  # Points destroyed, by seat and unit.

    @property
    def drawn(self) -> bool:
        return not self.winners

    def won(self, side: int) -> bool:
        return self.seats[side][0] in self.winners


@dataclass(frozen=True)
class Series:
    """Who plays whom. A side is a seat, or a team of seats, as it sits in the first battle."""

    game: str
    bots: tuple[str, ...]  # A level for each seat.
    seed: int = 0
    entries: tuple[Any, ...] | None = None  # None draws from the game's samples.
    house_rules: Any = None  # None is the game's defaults.
    swap: bool = False  # The sides move round a seat after each battle.
    mirror: bool = False  # Every seat gets the same sample.

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.game]

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """Each side's seats in the first battle."""
        game = self.set_up()
        return tuple(sorted({tuple(sorted(game.team(seat))) for seat in range(len(self.bots))}))

    def check(self) -> None:
        """Raises `BadSetup` unless the series can be played."""
        name, counts = self.ruleset.name, self.ruleset.game.seat_counts
        for bot in self.bots:
            self.check_bot(bot)
        if len(self.bots) not in counts:
            wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise BadSetup(f"{name} takes {wanted} bots, one a seat, not {len(self.bots)}.")
        if self.entries is not None and len(self.entries) != len(self.bots):
            raise BadSetup(f"Give {len(self.bots)} armies, one a seat, not {len(self.entries)}.")
        if self.set_up().stomach_kcal() is not None:
            raise BadSetup("Bots eat nothing in a simulation, so stomach_kcal cannot apply.")
        if self.swap and any(len({self.bots[seat] for seat in side}) > 1 for side in self.sides):
            raise BadSetup("To swap sides, the members of a team need the same level of bot.")

    def check_bot(self, bot: str) -> None:
        if bot not in self.ruleset.bots:
            levels = ", ".join(self.ruleset.bots)
            raise BadSetup(f"There is no bot called {bot!r}. Choose from {levels}.")

    def set_up(self, deal: int = 0, shift: int = 0) -> AnyGame:
        """A battle's game. Given armies follow their sides round the table; samples stay put."""
        seats, kind = len(self.bots), self.ruleset.game
        if self.entries is not None:
            entries = tuple(self.entries[(seat - shift) % seats] for seat in range(seats))
        else:
            rng = Random(f"entries {self.seed} {deal}")
            format = agreed_format(self.game, self.house_rules)
            entries = (
                deal_samples(format, seats, rng) if format else kind.simulation_entries(seats, rng)
            )
            if self.mirror:
                entries = entries[:1] * seats
        house_rules = kind.house_rules_type() if self.house_rules is None else self.house_rules
        return kind(Setup(house_rules, entries, tuple(f"Seat {n + 1}" for n in range(seats))))

    def play(self, number: int, watch: Watcher | None = None) -> Result:
        """Play one battle. With `swap`, every side gets a turn with each deal of samples."""
        deal, shift = divmod(number, len(self.sides) if self.swap else 1)
        seats = self.sides[shift:] + self.sides[:shift]
        game = self.set_up(deal, shift)
        played = self.play_out(game, self._seated_bots(seats), f"{self.seed} {number}", watch)
        earned: defaultdict[tuple[int, int], float] = defaultdict(float)
        for event in played.events:
            if credit := event.credit:
                earned[credit.seat, credit.unit] += credit.points
        armies = tuple(entry.title for entry in game.setup.entries if isinstance(entry, Army))
        return Result(played.outcome.winners, played.rounds, seats, armies, earned)

    def play_out(
        self, game: AnyGame, bots: Sequence[str], seed: str, watch: Watcher | None
    ) -> PlayedOut:
        return play_out(game, [self.ruleset.bots[level] for level in bots], seed, watch)

    def _seated_bots(self, seats: tuple[tuple[int, ...], ...]) -> list[str]:
        levels = list(self.bots)
        if self.swap:
            for side, taken in zip(self.sides, seats, strict=True):
                for seat in taken:
                    levels[seat] = self.bots[side[0]]
        return levels


def play_series(
    series: Series,
    games: int,
    workers: int | None = None,
    prepare: Callable[[], None] | None = None,
) -> Iterator[Result]:
    """Each battle's result, in order.

    By default there is a worker for each core. Each new process first calls `prepare`.
    """
    workers = min(workers or os.cpu_count() or 1, games)
    if workers == 1:
        yield from map(series.play, range(games))
        return
    with ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (prepare,)) as pool:
        chunk = min(1 + games // (workers * 50), 50)
        yield from pool.map(series.play, range(games), chunksize=chunk)


def _start_worker(prepare: Callable[[], None] | None) -> None:
    # Ctrl-C reaches the workers too, and should end them without a traceback each.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if prepare:
        prepare()
