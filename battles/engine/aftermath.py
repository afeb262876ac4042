"""What a finished battle's log adds up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from battles.engine.events import Event


@dataclass
class Plate:
    """What one seat, or the audience, ate."""

    grams_of: dict[str, float] = field(default_factory=dict)  # By snack.
    kcal: float = 0
    kcal_unknown: bool = False

    @property
    def grams(self) -> float:
        return sum(self.grams_of.values())

    @property
    def helpings(self) -> list[tuple[str, float]]:
        return sorted(self.grams_of.items(), key=lambda helping: -helping[1])


@dataclass
class Fortune:
    """The damage that one seat's rolls were expected to do, and did."""

    expected: float = 0
    actual: int = 0

    @property
    def luck(self) -> float:
        return self.actual - self.expected


def plates(events: Iterable[Event]) -> dict[int | None, Plate]:
    """By the eater's seat; None is the audience."""
    served: dict[int | None, Plate] = {}
    for meal in filter(None, (event.meal for event in events)):
        plate = served.setdefault(meal.eater, Plate())
        plate.grams_of[meal.snack] = plate.grams_of.get(meal.snack, 0) + meal.grams
        plate.kcal += meal.kcal or 0
        plate.kcal_unknown |= meal.kcal is None
    return served


def fortunes(events: Iterable[Event]) -> dict[int, Fortune]:
    by_seat: dict[int, Fortune] = {}
    for luck in filter(None, (event.luck for event in events)):
        fortune = by_seat.setdefault(luck.seat, Fortune())
        fortune.expected += luck.expected
        fortune.actual += luck.actual
    return by_seat
