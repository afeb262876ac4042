"""A battle between two decisions, as plain data."""

from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from battles.engine.battlefield.objectives import FEAST, Objectives
from battles.engine.battlefield.spices import Jars
from battles.engine.battlefield.table import Table
from battles.engine.contract import Outcome
from battles.engine.geometry import Disc, Point

Phase = Literal["deploy", "move", "shoot", "assault"]
Stance = Literal["still", "walked", "ran", "charged"]


class Batch(NamedTuple):
    """Models that are alike in every way. A damaged model is a batch of its own."""

    part: int  # Its place among a vehicle's snacks; 0 in a squad.
    models: int
    dice: int  # What each has left,
    full: int  # out of this many.
    grams: float
    cut: bool = False  # It came from a split.


# Models that attack and are attacked together, in the order that damage falls on them.
Section: TypeAlias = tuple[Batch, ...]
Gained: TypeAlias = tuple[tuple[int, str], ...]  # Each a part, and a rule that it has rolled.


class Ref(NamedTuple):
    """One section of one unit."""

    unit: int
    section: int = 0


class Unit(Struct, omit_defaults=True):
    """Every field is replaced, never changed in place, so a shallow copy is a whole one."""

    id: int  # Its index in `State.units`.
    seat: int
    listed: int  # Its place in its army's list.
    sections: tuple[Section, ...]  # An eaten section stays, empty.
    radius: int
    base: Disc | None = None  # None while it is undeployed, carried, away or eaten.
    carrier: int | None = None
    refill: int = 0  # A replacement squad's number, among those of its listed unit.
    refill_dice: int = 0  # And the dice that it arrived with.
    gained: Gained = ()
    notes: tuple[tuple[str, int], ...] = ()  # Rules that it has used, each with its last turn.

    # What has happened this turn.
    stance: Stance = "still"
    moved_from: Point | None = None
    boarded: bool = False
    attacked: tuple[int, ...] = ()  # Sections.
    lost: tuple[Batch, ...] = ()
    struck_back: bool = False  # Kept only under Parry, which allows it once.

    spices: tuple[str, ...] = ()  # Those that are on it now.

    @property
    def piece(self) -> str:
        """Its id in a scene."""
        return str(self.id)

    @property
    def alive(self) -> bool:
        return any(self.sections)

    @property
    def dice(self) -> int:
        return sum(map(dice_in, self.sections))

    @property
    def refs(self) -> list[Ref]:
        """Its living sections."""
        return [Ref(self.id, index) for index, models in enumerate(self.sections) if models]

    def set_section(self, index: int, models: Section) -> None:
        self.sections = (*self.sections[:index], models, *self.sections[index + 1 :])

    def note(self, rule: str, turn: int) -> None:
        self.notes = (*self.notes, (rule, turn))

    def noted(self, rule: str, turn: int) -> bool:
        return (rule, turn) in self.notes

    def forget(self, turn: int) -> None:
        """Clear all that lasts only until the end of this turn."""
        self.stance, self.moved_from, self.boarded = "still", None, False
        self.attacked = self.lost = ()
        self.struck_back = False
        if self.notes:
            self.notes = tuple(note for note in self.notes if note[1] > turn)


def dice_in(section: Section) -> int:
    dice = 0
    for batch in section:
        dice += batch.models * batch.dice
    return dice


class _Pending(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    """Something that is still to happen. Battles under way store its tag, so that never changes."""


class Strike(_Pending, frozen=True):
    """An attack that is about to be rolled."""

    attacker: Ref
    target: Ref
    melee: bool
    verb: str = "attacked"
    rule: str = ""  # If a rule makes the attack, it is a single die.


class Hit(_Pending, frozen=True):
    """An attack that has been rolled, and waits for its damage to be dealt."""

    strike: Strike
    hits: int


class Harm(_Pending, frozen=True):
    """Damage that is no attack, so nothing adds to it or softens it."""

    target: Ref
    damage: int
    source: int


class AfterAssault(_Pending, frozen=True, tag="aftermath"):
    """The target of an assault strikes back or flees, if it has survived."""

    attacker: Ref
    target: Ref
    damage: int | None = None  # What the assault did, once that is known.


class Run(_Pending, frozen=True):
    """A run into terrain, which goes as far as the unit is allowed."""

    unit: int
    to: Point


class Retreat(_Pending, frozen=True):
    unit: int
    to: Point


class NextTurn(_Pending, frozen=True):
    pass


class RuleQuestion(_Pending, frozen=True, tag="offer"):
    """Asks whether a unit uses a rule."""

    rule: str
    to: Ref
    question: str


class FleeQuestion(_Pending, frozen=True, tag="stand"):
    """Asks whether the target of an assault strikes back or flees."""

    attacker: Ref
    target: Ref
    escape: Point
    damage: int | None = None  # What the assault did. The first release did not store it.


class LandingQuestion(_Pending, frozen=True, tag="landing"):
    """Asks where a unit that was away comes down."""

    unit: int


Question: TypeAlias = RuleQuestion | FleeQuestion | LandingQuestion
Pending: TypeAlias = Strike | Hit | Harm | AfterAssault | Run | Retreat | NextTurn | Question


class State(Struct, omit_defaults=True):
    table: Table
    units: list[Unit]
    first: int  # The seat that won the roll-off.
    seat: int  # Whose turn it is.
    fences: tuple[int, ...]  # How many each seat has still to deploy.
    phase: Phase = "deploy"
    turn: int = 0  # Counts both players' turns, from 1.
    pending: tuple[Pending, ...] = ()  # A stack: the last is next.
    crumbs: tuple[Point, ...] = ()  # Where units were eaten.
    outcome: Outcome | None = None
    objectives: Objectives = FEAST
    jars: Jars = ()

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    def next_turn_of(self, seat: int) -> int:
        return self.turn + (2 if seat == self.seat else 1)

    def copy(self) -> Self:
        twin = replace(self)
        twin.units = list(map(replace, self.units))
        return twin
