"""What happened, in a form that the log can show for ever without running any rule."""

from typing import Literal

from msgspec import Struct

# How the table shows an event. `piece` is its subject, and `target` whom it is aimed at.
Kind = Literal[
    "",  # Only told. With a `rule`, that rule's name flashes on the piece.
    "move",  # The piece slides along the mark.
    "arrive",  # It comes onto the surface,
    "leave",  # or goes off it uneaten.
    "attack",  # It strikes at the target, and the pools are thrown.
    "cast",  # A spell or an item travels to the target, or to the end of the mark.
    "blast",  # It bursts over `amount` pieces, if known. It is its own target if it chose to.
    "damage",  # It loses `amount`,
    "heal",  # or regains it.
    "save",  # It escapes harm, thanks to the target if there is one.
    "eat",  # All or part of it is eaten, or destroyed.
    "answer",  # At a real table: what the players have said,
    "remind",  # or what they must do there.
]


class Modifier(Struct, frozen=True):
    """One named part of a total: ("range", -2)."""

    label: str
    amount: int


class Pool(Struct, frozen=True, omit_defaults=True):
    """Dice rolled together, as they finally lay."""

    label: str
    faces: tuple[int, ...]
    sides: int = 6
    modifiers: tuple[Modifier, ...] = ()  # The first is the base: "8 dice, -2 range".
    successes: tuple[int, ...] = ()  # Indexes into `faces` of the dice that scored.
    rerolled: tuple[int, ...] = ()  # The faces that were picked up and rolled again.


class Meal(Struct, frozen=True, omit_defaults=True):
    """A piece leaves the table to be eaten. The match, not the game, decides by whom."""

    killer: int
    snack: str
    grams: float
    kcal: float | None = None
    allergens: tuple[str, ...] | None = None  # Traces too. None is unknown.
    eater: int | None = None  # Filled in by the match. None is the audience.
    helping: str = ""  # As it would be counted at the table: "3 gummy bears".
    pieces: float = 0  # How many of the snack that is. 0 is not known.
    referee: bool = False  # It goes to the referee, who has no seat, and not to the audience.


class Luck(Struct, frozen=True):
    """The damage that a seat's roll was expected to do, and did."""

    seat: int
    expected: float
    actual: int


class Credit(Struct, frozen=True):
    """Points of enemy cost destroyed by one unit, by its place in its army's list."""

    seat: int
    unit: int
    points: float


class Mark(Struct, frozen=True, omit_defaults=True):
    """A line for the board to draw, in its own coordinates, to show the last action."""

    kind: str  # "move", "attack" or "cast".
    start: tuple[int, int]
    end: tuple[int, int]
    via: tuple[tuple[int, int], ...] = ()  # Where a move turns.


Manner = Literal["", "shot", "reply", "parting"]  # An attack from afar, back, or at one that flees.


class Event(Struct, frozen=True, omit_defaults=True):
    text: str  # A whole sentence that reads well aloud.
    seat: int | None = None
    rule: str = ""  # The id of the rule at work; the log links to it in the rulebook.
    heading: bool = False  # Starts a round or a turn.
    pools: tuple[Pool, ...] = ()
    paired: bool = False  # The two pools are sorted and compared die by die.
    meal: Meal | None = None
    luck: Luck | None = None
    credit: Credit | None = None
    mark: Mark | None = None
    kind: Kind = ""
    piece: str = ""  # Its id in the scene.
    target: str = ""
    amount: int = 0
    rule_name: str = ""
    manner: Manner = ""
