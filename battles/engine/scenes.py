"""A scene: everything on the table after a move, in one vocabulary for every game.

A scene is the same for every viewer, and is stored with its move. So a new field needs a default.
Places are in the game's own coordinates, as its actions are: hundredths of an inch, or squares.
`art` names a drawing: a snack's kind ("bear"), or a symbol of the game's own ("#mm-red").
"""

from typing import Literal

from msgspec import Struct

from battles.engine.events import Mark

Place = tuple[int, int]
Edge = Literal["bottom", "top"]


class _Data(Struct, frozen=True, omit_defaults=True):
    """Defaults are left out of the JSON."""


class Surface(_Data, frozen=True):
    """What the game is played on."""

    name: str  # "The table, 36 by 24 inches".
    width: int
    height: int
    art: str  # A pattern that fills it.
    grid: bool = False  # Places are whole squares, from (0, 0) at the top left.
    tiles: tuple[str, ...] = ()  # A letter for each square, row by row, drawn as "ART-LETTER".
    edges: tuple[Edge, ...] = ()  # Where each seat sits, if seats have sides.


class Scenery(_Data, frozen=True):
    """Something on the surface that belongs to nobody."""

    art: str
    at: Place
    name: str = ""  # What a tap says. Without one, it is decoration.
    text: str = ""


class Badge(_Data, frozen=True):
    """An effect on a piece."""

    text: str  # Three characters at most.
    title: str
    tone: Literal["good", "bad", "plain"] = "plain"


class Fact(_Data, frozen=True):
    """A line of a card: a figure, or a rule with its text."""

    name: str
    value: str = ""
    rule: str = ""  # Its id in the rulebook.


class Piece(_Data, frozen=True):
    id: str  # The same in every scene of a battle.
    name: str
    side: int  # The seat that owns it.
    art: str
    at: Place | None = None  # None while it is off the surface: in a bag, carried, or eaten.
    radius: int = 0  # Of its base. On a grid, it fills its square.
    health: int = 0
    full_health: int = 0  # 0 if it has none to show.
    count: int = 0  # How many it stands for, in a bag.
    # Words for the stylesheet. The table itself knows "reserve" (kept beside the surface, ready to
    # come on), "eaten", "bitten", "spent" (has acted) and "active" (is acting).
    states: tuple[str, ...] = ()
    badges: tuple[Badge, ...] = ()
    note: str = ""  # "3 models, in melee".
    facts: tuple[Fact, ...] = ()
    gist: str = ""  # What its drawing stands for, in the key: "Ninja: very fast".


class Circle(_Data, frozen=True, tag="circle"):
    centre: Place
    radius: int


class Outline(_Data, frozen=True, tag="outline"):
    points: tuple[Place, ...]


class Squares(_Data, frozen=True, tag="squares"):
    squares: tuple[Place, ...]


class Area(_Data, frozen=True):
    """A part of the surface, picked out."""

    kind: str  # "zone", "move", "run", "attack", "cast" or "danger", or a game's own.
    shape: Circle | Outline | Squares
    side: int | None = None  # Whose colour it has.
    name: str = ""  # For the key: "Run: no shooting afterwards".


class Card(_Data, frozen=True):
    """Figures that belong to no piece: an inventory, the cards left."""

    title: str
    facts: tuple[Fact, ...]
    side: int | None = None


class Scene(_Data, frozen=True):
    surface: Surface
    pieces: tuple[Piece, ...]
    status: str  # "Round 3 of 10 · Shoot".
    standings: tuple[str, ...] = ()  # For each seat: "120 points", "14 Armor".
    goal: str = ""  # How to win, in a sentence.
    teams: tuple[tuple[int, ...], ...] = ()  # Seats that win or lose together.
    health_unit: str = ""  # What the number on a piece counts: "dice", "hp".
    scenery: tuple[Scenery, ...] = ()
    areas: tuple[Area, ...] = ()
    cards: tuple[Card, ...] = ()
    marks: tuple[Mark, ...] = ()  # What the move did.
    reminders: tuple[str, ...] = ()  # What the rules ask of the people at a real table,
    lay_out: tuple[Card, ...] = ()  # and what they put on it before they begin.
