"""What programs are sent, besides frames."""

from typing import Any

from msgspec import Struct

from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.lite.profiles import Piece


class Snacks(Struct):
    snacks: list[Label]


class PartReport(Struct):
    dice: int
    pieces_per_model: int
    sections: list[int]


class WarmunchiesUnitReport(PartReport):
    """Its `sections` are the dice of one model's. Only a vehicle has `parts`."""

    cost: int
    parts: list[PartReport] = []


class LiteUnitReport(Struct):
    cost: int
    piece: Piece | None


class RosterReport(Struct):
    """What `roster --json` prints."""

    cost: int
    problems: list[str]
    units: list[Any]  # Each is one of the two above.


class NewSeat(Struct):
    """A program's seat has a token, and a friend's an invitation. Neither is sent again."""

    token: str | None
    invitation: str | None


class NewBattle(Struct):
    """Its `url` is where anybody can watch. `breaches` are of its format, and block nothing."""

    id: str
    url: str
    seats: list[NewSeat]
    breaches: list[str]


class Error(Struct):
    error: str
