"""The snacks that come with the program, from the USDA's data, so that no network is needed."""

import csv
from functools import cache

from armybuilder.paths import FIXTURES
from armybuilder.rules.labels.label import USDA, Label
from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.labels.typical_pieces import with_estimated_piece


@cache
def pantry_labels() -> list[Label]:
    """The starter snacks. Samples, lessons and seeded simulations draw on this list."""
    return _read("pantry.csv")


@cache
def branded_labels() -> list[Label]:
    """The best known come first."""
    return _read("branded.csv")


def _read(name: str) -> list[Label]:
    with (FIXTURES / name).open(encoding="utf-8", newline="") as file:
        return [_label(row) for row in csv.DictReader(file)]


def _label(row: dict[str, str]) -> Label:
    pieces, typical = row["pieces_per_serving"], row.get("typical_piece_g")
    label = Label(
        name=row["name"],
        brand=row["brand"],
        faction=row["faction"],
        serving_g=float(row["serving_g"]),
        pieces_per_serving=float(pieces) if pieces else None,
        per_100g={key: float(row[key]) for key in NUTRIENTS if row.get(key)},
        source=USDA,
        categories=tuple(row.get("category", "").split()),
    )
    return with_estimated_piece(label, float(typical)) if typical else label
