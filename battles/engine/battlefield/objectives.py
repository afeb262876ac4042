"""How a mission stands, and the two questions that it asks of the table."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from msgspec import Struct

from armybuilder.rules.missions import REACH, SPRINKLES_A_PILE, MissionId
from battles.engine.battlefield.table import Table
from battles.engine.geometry import INCH, Disc, Point, distance

NEAR = REACH * INCH
# Sites go by their looks, as players face each other and a phone turns the table.
_DIPS = ("ketchup", "mustard", "relish")
_COLOURS = ("pink", "yellow", "green")


class Site(Struct, frozen=True, array_like=True):
    """A dip pot, or sprinkles. It is in nobody's way."""

    name: str
    at: Point
    sprinkles: int = 0
    holder: int | None = None  # The seat that scored a pot last round.
    kind: str = "dropped"  # Or its dip, or its colour.


class Objectives(Struct, frozen=True, omit_defaults=True):
    """Units go by their numbers."""

    mission: MissionId = "feast"
    sites: tuple[Site, ...] = ()
    scores: tuple[int, ...] = (0, 0)
    bearers: tuple[int, ...] = ()  # The units that carry a sprinkle.
    chiefs: tuple[int | None, ...] = (None, None)


FEAST = Objectives()


def objectives_for(mission: MissionId, table: Table) -> Objectives:
    """Sites lie on the middle line, at its centre and a quarter of the way in from each end."""
    places = [Point(table.width * quarter // 4, table.depth // 2) for quarter in (1, 2, 3)]
    match mission:
        case "hold":
            pots = (
                Site(f"the {dip} pot", at, kind=dip) for dip, at in zip(_DIPS, places, strict=True)
            )
            return Objectives(mission, tuple(pots))
        case "raid":
            piles = (
                Site(f"the {colour} pile", at, SPRINKLES_A_PILE, kind=colour)
                for colour, at in zip(_COLOURS, places, strict=True)
            )
            return Objectives(mission, tuple(piles))
        case "chief":
            return Objectives(mission)
    return FEAST


class Contender(NamedTuple):
    """A unit that is on the table."""

    id: int
    seat: int
    name: str


class Survey(Protocol):
    """All that a mission needs measured. It asks only as a round ends."""

    def near(self, site: Site) -> list[Contender]:
        """The units within reach of a site, the nearest first."""

    def home(self, bearers: tuple[int, ...]) -> list[Contender]:
        """Those of these units that are within reach of their own edge."""


class Measured(NamedTuple):
    """A survey of a table whose positions are known."""

    table: Table
    bases: Mapping[Contender, Disc]

    def near(self, site: Site) -> list[Contender]:
        gaps = [(gap_to(site, base), unit) for unit, base in self.bases.items()]
        return [unit for gap, unit in sorted(gaps) if gap <= NEAR]

    def home(self, bearers: tuple[int, ...]) -> list[Contender]:
        return [
            unit
            for unit, base in self.bases.items()
            if unit.id in bearers and gap_to_edge(self.table, unit.seat, base) <= NEAR
        ]


def gap_to(site: Site, base: Disc) -> float:
    return distance(site.at, base.centre) - base.radius


def gap_to_edge(table: Table, seat: int, base: Disc) -> int:
    return table.from_edge(seat, base.centre.y) - base.radius
