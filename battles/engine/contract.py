"""The contract between a game and everything that plays, stores or shows it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from battles.engine.dice import Dice
from battles.engine.events import Event

HouseT = TypeVar("HouseT")
EntryT = TypeVar("EntryT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")

Order = Literal["ask", "always", "never"]
TableKind = Literal["online", "real"]


class IllegalAction(Exception):
    """The rules refuse an action. The message tells the player why."""


class BadSetup(Exception):
    """A battle cannot be played as set up. The message tells the player why."""


class Setup(Struct, Generic[HouseT, EntryT], frozen=True):
    """What a battle freezes once. Seats are numbered from 0."""

    house_rules: HouseT
    entries: tuple[EntryT, ...]  # What each seat brings: an army, a bag, a robot.
    names: tuple[str, ...]
    table: TableKind = "online"


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # Empty for a draw.
    reason: str


class ReactionKind(NamedTuple):
    """A yes-or-no question that a seat can answer ahead with a standing order."""

    label: str
    default: Order = "ask"


class Reaction(NamedTuple):
    """The actions that the standing orders "always" and "never" stand for."""

    kind: str
    always: Any
    never: Any


class Prompt(NamedTuple):
    seat: int
    text: str  # What that seat can do, addressed to them: "Move your units, or end the phase."
    reaction: Reaction | None = None


class Game(ABC, Generic[HouseT, EntryT, StateT, ActionT]):
    """One battle's rules, bound to its setup. It holds nothing that changes during play.

    States and actions are msgspec data; an action is a union of tagged structs.
    """

    house_rules_type: ClassVar[Any]  # Every field has a default.
    entry_type: ClassVar[Any]
    derived_type: ClassVar[Any] = tuple[()]
    state_type: ClassVar[Any]
    action_type: ClassVar[Any]
    rules_version: ClassVar[int] = 1  # Raise it when a price, a limit or a rule of play changes.
    seat_counts: ClassVar[range] = range(2, 3)
    reactions: ClassVar[Mapping[str, ReactionKind]] = {}

    def __init__(
        self, setup: Setup[HouseT, EntryT], *, track_luck: bool = False, derived: Any = None
    ) -> None:
        """Raises `BadSetup`, unless it is given what `derive` gave when the battle began.

        Simulations leave `track_luck` off, as odds take time.
        """
        self.setup = setup
        self.track_luck = track_luck
        self.derived: Any = self.derive(setup) if derived is None else derived

    @classmethod
    def derive(cls, setup: Setup[HouseT, EntryT]) -> Any:
        """Check a set-up, and work out what a battle keeps for good: profiles, costs, a map.

        A stored battle never runs this again, so a new price or limit cannot alter or break it.
        Raises `BadSetup`.
        """
        return ()

    @classmethod
    @abstractmethod
    def sample_entries(cls, seats: int, rng: Random) -> tuple[EntryT, ...]:
        """Something ready to play for each seat, and fit to deal to a child."""

    @classmethod
    def starter_entries(cls, seats: int, rng: Random) -> tuple[EntryT, ...]:
        """The same for somebody's first battle, which should be small and simple."""
        return cls.sample_entries(seats, rng)

    @classmethod
    def simulation_entries(cls, seats: int, rng: Random) -> tuple[EntryT, ...]:
        """What bots play with when they are given nothing."""
        return cls.sample_entries(seats, rng)

    def reactions_of(self, seat: int) -> set[str]:
        """The kinds of reaction that a seat can expect, from what it brought."""
        return set(self.reactions)

    @abstractmethod
    def start(self, dice: Dice) -> tuple[StateT, list[Event]]: ...

    @abstractmethod
    def prompt(self, state: StateT) -> Prompt | Outcome:
        """Who decides next, or how the battle ended."""

    @abstractmethod
    def options(self, state: StateT) -> Iterator[ActionT]:
        """Legal answers to the prompt, lazily: at least one, and just one only if it is forced.

        Where positions are free, this is a sample of the places; `apply` takes any.
        """

    @abstractmethod
    def apply(self, state: StateT, action: ActionT, dice: Dice) -> tuple[StateT, list[Event]]:
        """Play the prompted seat's action, leaving `state` as it was. Raises `IllegalAction`."""

    @abstractmethod
    def round(self, state: StateT) -> int: ...

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose with this one, itself included."""
        return (seat,)

    def opponents(self, seat: int) -> tuple[int, ...]:
        return tuple(
            other for other in range(len(self.setup.names)) if other not in self.team(seat)
        )

    def is_in_play(self, state: StateT, seat: int) -> bool:
        """False for a seat that has been knocked out while others play on."""
        return True

    def stomach_kcal(self) -> int | None:
        """How much a player can be made to eat before they forfeit."""
        return None

    def withdraw(self, state: StateT, seat: int) -> tuple[StateT, list[Event]] | None:
        """Take a seat that has given up off the table, if the others can play on without it."""
        return None


AnyGame = Game[Any, Any, Any, Any]

# A bot sees what a player sees and has its own generator, never the battle's dice.
Bot = Callable[[Any, Any, Random], Any]


def random_bot(game: AnyGame, state: Any, rng: Random) -> Any:
    return rng.choice(list(game.options(state)))


@dataclass(frozen=True)
class Ruleset:
    """A game as the site lists it: its name, its rules and its bots."""

    id: str
    name: str
    game: type[AnyGame]
    bots: Mapping[str, Bot] = field(repr=False)  # "random", "easy" and "hard".
    real_game: type[AnyGame] | None = None  # The same game on a real table, if it can be refereed.

    def game_at(self, table: TableKind) -> type[AnyGame]:
        """Raises `BadSetup`."""
        if table == "online":
            return self.game
        if self.real_game is None:
            raise BadSetup(f"{self.name} has no referee for a real table. Print its kit instead.")
        return self.real_game

    @property
    def package(self) -> str:
        return self.game.__module__.rpartition(".")[0]

    def sample_setup(self, rng: Random, seats: int | None = None) -> Setup[Any, Any]:
        seats = seats or self.game.seat_counts.start
        names = tuple(f"Player {seat + 1}" for seat in range(seats))
        return Setup(self.game.house_rules_type(), self.game.sample_entries(seats, rng), names)
