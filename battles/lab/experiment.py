"""One army tried against others, a few battles at a time. The lab's workers run this."""

from time import process_time

from msgspec import Struct

from armybuilder.rules.armies.army import Army
from battles.engine.confidence import Rate
from battles.games import RULESETS
from battles.lab.house_rules import house_rules_for
from battles.lab.series import Result, Series

# All in processor seconds.
CHUNK_SECONDS = 0.5
MAX_BATTLE_SECONDS = 30
MAX_EXPERIMENT_SECONDS = 180


class TooSlow(Exception):
    """A single battle ran past `MAX_BATTLE_SECONDS`."""


class Record(Struct, frozen=True):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def rate(self) -> Rate:
        return Rate(self.wins, self.wins + self.draws + self.losses)

    def __add__(self, other: "Record") -> "Record":
        return Record(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)


class Findings(Struct, frozen=True):
    records: tuple[Record, ...]  # Against each opponent.
    earned: tuple[float, ...]  # The enemy cost that each unit has destroyed, in all.
    seconds: float = 0

    @property
    def total(self) -> Record:
        return sum(self.records, Record())

    @property
    def played(self) -> int:
        return self.total.rate.games


class Experiment(Struct, frozen=True):
    """The army meets each opponent in turn, once from each seat, until `games` are played."""

    army: Army
    opponents: tuple[Army, ...]
    level: str  # The bot that plays both sides.
    games: int
    seed: int

    def check(self) -> None:
        """Raises `BadSetup` unless the army can meet every opponent."""
        for opponent in self.opponents:
            self._series(opponent).check()

    def no_findings(self) -> Findings:
        return Findings((Record(),) * len(self.opponents), (0.0,) * len(self.army.units))

    def play_chunk(self, so_far: Findings) -> Findings:
        """Carry on for at least one battle. How the work is cut up does not change the result."""
        started = process_time()
        records, earned = list(so_far.records), list(so_far.earned)
        for number in range(so_far.played, self.games):
            opponent = number // 2 % len(self.opponents)
            result = self._play(self.opponents[opponent], number)
            records[opponent] += Record(int(result.won(0)), int(result.drawn), int(result.won(1)))
            (seat,) = result.seats[0]
            for unit in range(len(earned)):
                earned[unit] += result.earned.get((seat, unit), 0)
            if process_time() - started >= CHUNK_SECONDS:
                break
        return Findings(tuple(records), tuple(earned), so_far.seconds + process_time() - started)

    def _play(self, opponent: Army, number: int) -> Result:
        deadline = process_time() + MAX_BATTLE_SECONDS

        def check_deadline(seat: int, seconds: float) -> None:
            if process_time() > deadline:
                raise TooSlow

        return self._series(opponent).play(number, check_deadline)

    def _series(self, opponent: Army) -> Series:
        game = self.army.ruleset
        house_rules = house_rules_for(RULESETS[game], [self.army])
        bots = (self.level, self.level)
        return Series(game, bots, self.seed, (self.army, opponent), house_rules, swap=True)
