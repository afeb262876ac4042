"""The printed kit: a grid sized for real candy, and a roster for each bag."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest

from armybuilder.players.identity import current_player
from battles.engine.grid import Square
from battles.games.warriors.board.forms import DEFAULTS, bag_choices, board_size_field, saved_bags
from battles.games.warriors.ending import QUIET_TURNS
from battles.games.warriors.referee import DEPLOYMENT_ROWS
from battles.games.warriors.roles import ROLES, Colour, Role
from battles.games.warriors.state import Bag

SQUARE_MM = 18  # A plain M&M is about 13 mm across.
SQUARES_A_SHEET = 10
BASES = 20
BLANK_BOXES = 18  # For each colour, on a roster that is filled in by hand.


@dataclass(frozen=True)
class Tile:
    """The part of the grid that one sheet holds."""

    columns: range
    rows: range
    board_size: int

    @property
    def name(self) -> str:
        first, last = Square(self.columns[0], self.rows[0]), Square(self.columns[-1], self.rows[-1])
        return f"{first.name} to {last.name}"

    @property
    def millimetres(self) -> tuple[int, int]:
        return len(self.columns) * SQUARE_MM, len(self.rows) * SQUARE_MM

    @property
    def halfway(self) -> list[int]:
        """The lines on this sheet where a half of the board ends; an odd board has two."""
        ends = {self.board_size // 2, (self.board_size + 1) // 2}
        return sorted(y for y in ends if self.rows.start <= y <= self.rows.stop)

    def squares(self) -> list[tuple[Square, int]]:
        """Each square, with 1 if it is in a nearest row, 2 if in another starting row, else 0."""
        depths = {y: min(y, self.board_size - 1 - y) for y in self.rows}
        return [
            (Square(x, y), depth + 1 if depth < DEPLOYMENT_ROWS else 0)
            for y, depth in depths.items()
            for x in self.columns
        ]


@dataclass(frozen=True)
class RosterLine:
    colour: Colour
    role: Role
    pieces: int | None
    boxes: range


class KitForm(forms.Form):
    board_size = board_size_field()

    def __init__(self, *args: Any, bags: dict[str, Bag]) -> None:
        super().__init__(*args)
        for name in ("first_bag", "second_bag") if bags else ():
            choices = [("", "Blank roster"), *bag_choices(bags)]
            self.fields[name] = forms.ChoiceField(choices=choices, required=False)
        for field in self.fields.values():
            field.widget.attrs["data-submit-on-change"] = True


def tiles(size: int) -> list[Tile]:
    half = (size + 1) // 2
    spans = [range(size)] if size <= SQUARES_A_SHEET else [range(half), range(half, size)]
    return [Tile(columns, rows, size) for rows in spans for columns in spans]


def roster(bag: Bag) -> list[RosterLine]:
    lines = []
    for colour, role in ROLES.items():
        count = None if bag.counts is None else bag.counts.get(colour, 0)
        lines.append(
            RosterLine(colour, role, count, range(BLANK_BOXES if count is None else count))
        )
    return lines


def kit_context(request: HttpRequest) -> dict[str, Any]:
    bags = saved_bags(current_player(request))
    form = KitForm(request.GET, bags=bags)
    form.full_clean()  # A choice that fails shows its error, and its default is printed.
    chosen = [bags.get(form.cleaned_data.get(it, ""), Bag()) for it in ("first_bag", "second_bag")]
    return {
        "form": form,
        "square_mm": SQUARE_MM,
        "tiles": tiles(form.cleaned_data.get("board_size", DEFAULTS.board_size)),
        "quiet_track": range(1, QUIET_TURNS + 1),
        "bases": range(BASES),
        "rosters": [(bag, roster(bag)) for bag in chosen],
    }
