"""What a finished battle's log adds up to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from battles.engine.events import Event, Meal

Diner = int | Literal["referee"] | None  # A seat, the referee or the audience.


class Helping(NamedTuple):
    """All of one snack that somebody got."""

    snack: str
    grams: float
    pieces: float | None  # None if any went uncounted, as all did in the first release.


@dataclass
class Plate:
    """What one seat, the referee or the audience ate."""

    meals: list[Meal] = field(default_factory=list)

    @property
    def grams(self) -> float:
        return sum(meal.grams for meal in self.meals)

    @property
    def kcal(self) -> float:
        return sum(meal.kcal or 0 for meal in self.meals)

    @property
    def kcal_unknown(self) -> bool:
        return any(meal.kcal is None for meal in self.meals)

    @property
    def kcal_in_words(self) -> str:
        """Such as "120", or "120+" where some are unknown, or "?" where all are."""
        if not self.kcal_unknown:
            return f"{self.kcal:,.0f}"
        return f"{self.kcal:,.0f}+" if self.kcal else "?"

    @property
    def helpings(self) -> list[Helping]:
        """The largest first."""
        by_snack = defaultdict(list)
        for meal in self.meals:
            by_snack[meal.snack].append(meal)
        helpings = []
        for snack, meals in by_snack.items():
            counts = [meal.pieces for meal in meals]
            grams = round(sum(meal.grams for meal in meals), 1)
            helpings.append(Helping(snack, grams, sum(counts) if all(counts) else None))
        return sorted(helpings, key=lambda helping: -helping.grams)


@dataclass
class Fortune:
    """The damage that one seat's rolls were expected to do, and did."""

    expected: float = 0
    actual: int = 0

    @property
    def luck(self) -> float:
        return self.actual - self.expected

    @property
    def against_usual(self) -> str:
        if self._is_average or not self.expected:
            return "much as usual"
        percent = round(100 * abs(self.luck) / self.expected)
        return f"{percent}% {'better' if self.luck > 0 else 'worse'} than usual"

    @property
    def _is_average(self) -> bool:
        """One point either way is no luck, however little was expected."""
        return abs(self.luck) <= max(1, self.expected / 10)

    @property
    def in_words(self) -> str:
        if self._is_average:
            return "About average"
        if abs(self.luck) > max(3, self.expected * 0.3):
            return "Very lucky" if self.luck > 0 else "Very unlucky"
        return "Lucky" if self.luck > 0 else "Unlucky"


@dataclass
class Harm:
    """What one piece did to other seats' pieces."""

    damage: int = 0
    beaten: int = 0

    @property
    def blows(self) -> int:
        """Where one blow beats a piece, no damage is told, so both count."""
        return self.damage + self.beaten


def plates(events: Iterable[Event]) -> dict[Diner, Plate]:
    served: dict[Diner, Plate] = {}
    for meal in filter(None, (event.meal for event in events)):
        served.setdefault("referee" if meal.referee else meal.eater, Plate()).meals.append(meal)
    return served


def fortunes(events: Iterable[Event]) -> dict[int, Fortune]:
    by_seat: dict[int, Fortune] = {}
    for luck in filter(None, (event.luck for event in events)):
        fortune = by_seat.setdefault(luck.seat, Fortune())
        fortune.expected += luck.expected
        fortune.actual += luck.actual
    return by_seat


def points_earned(events: Iterable[Event]) -> dict[tuple[int, int], float]:
    """By the unit's seat and its place in that army's list."""
    earned: defaultdict[tuple[int, int], float] = defaultdict(float)
    for credit in filter(None, (event.credit for event in events)):
        earned[credit.seat, credit.unit] += credit.points
    return earned


def harm_done(events: Iterable[Event], sides: Mapping[str, int]) -> dict[str, Harm]:
    """By piece, given each piece's seat. A loss is the work of whichever piece last struck.

    So a blast counts for the piece that set it off, and one that is given up in a rescue for none.
    """
    done: defaultdict[str, Harm] = defaultdict(Harm)
    striker = rescuer = ""
    for event in events:
        if event.kind == "save":
            rescuer = event.target
        elif event.kind == "eat" and event.piece == rescuer:
            rescuer = ""
        elif event.kind in ("attack", "cast") or (event.kind == "blast" and event.target):
            striker = event.piece
        elif striker in sides and sides.get(event.piece) != sides[striker]:
            if event.kind == "damage":
                done[striker].damage += event.amount
            elif event.kind == "eat":
                done[striker].beaten += 1
    return done
