"""What battles/tabletop/table.html draws. A game's board fills it in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from battles.boards.base import Choice
from battles.engine.battlefield.table import ZONE_DEPTH, Table
from battles.engine.events import Mark
from battles.engine.geometry import INCH, Disc, Point, gap
from battles.engine.odds.chances import percent
from battles.engine.odds.distribution import Odds

# An inch is ten pixels on a phone, so a small piece is drawn, and answers taps, beyond its base.
_FIGURES_ACROSS = 17
_TOUCH_AREAS_ACROSS = 8
_BADGE_WIDTH = 116
_MOST_BADGES = 3

Look = Literal["", "ready", "selected", "target", "spent"]


class Badge(NamedTuple):
    """An effect on a piece, in three characters at most."""

    text: str
    title: str
    tone: Literal["good", "bad", "plain"] = "plain"


@dataclass(frozen=True, kw_only=True)
class Piece:
    id: str  # Stable, so that keyboard focus survives a redraw.
    seat: int
    base: Disc
    kind: str  # Which snack drawing.
    title: str  # "Ann's gummy bears, 5 of 7 dice".
    health: int
    full_health: int
    bitten: bool = False
    badges: Sequence[Badge] = ()
    choice: Choice | None = None  # What a tap does. Its odds are drawn above the piece.
    drag: Any = None  # The action whose `to` is wherever the piece is dropped.
    look: Look = ""

    @property
    def health_percent(self) -> int:
        return min(100, round(100 * self.health / self.full_health))

    @property
    def tag_width(self) -> int:
        return 64 + 48 * len(str(self.health))

    @property
    def odds_tag(self) -> tuple[str, str] | None:
        return odds_tag(self.choice.odds) if self.choice and self.choice.odds else None

    @property
    def badge_row(self) -> list[tuple[int, Badge]]:
        """Each badge with its x. Those that do not fit are counted in the last."""
        shown = list(self.badges)
        if len(shown) > _MOST_BADGES:
            rest = shown[_MOST_BADGES - 1 :]
            titles = "; ".join(badge.title for badge in rest)
            shown[_MOST_BADGES - 1 :] = [Badge(f"+{len(rest)}", titles)]
        left = -_BADGE_WIDTH * (len(shown) - 1) // 2
        return [(left + place * _BADGE_WIDTH, badge) for place, badge in enumerate(shown)]


class Reach(NamedTuple):
    """How far something goes: a circle, or an outline where things are in the way."""

    kind: Literal["move", "run", "attack", "cast", "danger"]
    circle: Disc
    outline: Sequence[Point] = ()

    @property
    def points(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.outline)


class Figure(NamedTuple):
    """A piece with the sizes at which it is drawn."""

    piece: Piece
    size: int
    touch_radius: int
    label_offset: int


@dataclass(frozen=True, kw_only=True)
class Drawing:
    table: Table
    pieces: Sequence[Piece] = ()
    zones: Sequence[int] = ()  # The seats whose deployment zones show.
    reaches: Sequence[Reach] = ()
    marks: Sequence[Mark] = ()
    crumbs: Sequence[Point] = ()  # Where something was eaten.
    place: Any = None  # The action whose `to` is wherever the empty table is tapped.
    place_from: Point | None = None  # Where the keyboard's crosshair starts.

    per_inch = INCH
    zone_depth = ZONE_DEPTH

    @property
    def label(self) -> str:
        return f"The table, {self.table.width // INCH} by {self.table.depth // INCH} inches"

    @property
    def is_large(self) -> bool:
        return self.table.width > Table().width

    @property
    def zone_tops(self) -> list[tuple[int, int]]:
        return [(seat, 0 if seat else self.table.depth - ZONE_DEPTH) for seat in self.zones]

    @property
    def figures(self) -> list[Figure]:
        """Every piece, grown towards a readable size as far as its neighbours allow."""
        return list(self._figures())

    def _figures(self) -> Iterator[Figure]:
        width = self.table.width
        for piece in self.pieces:
            radius = piece.base.radius
            gaps = (gap(piece.base, other.base) for other in self.pieces if other is not piece)
            room = radius + int(max(0, min(gaps, default=width))) // 2
            size = max(radius * 3 // 2, min(width // _FIGURES_ACROSS, room * 5 // 2))
            # While a place is being chosen, the table beside a base must take the tap.
            wanted = 0 if self.place else width // _TOUCH_AREAS_ACROSS // 2
            touch_radius = max(radius, min(room, wanted))
            yield Figure(piece, size, touch_radius, max(radius, size * 2 // 5))


def odds_tag(odds: Odds) -> tuple[str, str]:
    """The mean, and the chance of a kill where there is one: "≈3.2" and "45%"."""
    mean, kill = odds.damage.mean, odds.kill_chance or 0
    return f"≈{mean:.{0 if mean >= 9.95 else 1}f}", percent(kill) if kill >= 0.005 else ""
