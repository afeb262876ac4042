"""The starter pantry: snacks from the USDA's nutrient database, so that no network is needed."""

import csv
from functools import cache

from armybuilder.paths import FIXTURES
from armybuilder.rules.labels.label import USDA, Label
from armybuilder.rules.labels.nutrients import NUTRIENTS


@cache
def pantry_labels() -> list[Label]:
    with (FIXTURES / "pantry.csv").open(encoding="utf-8", newline="") as file:
        return [
            Label(
                name=row["name"],
                brand=row["brand"],
                faction=row["faction"],
                serving_g=float(row["serving_g"]),
                pieces_per_serving=float(row["pieces_per_serving"]),
                per_100g={key: float(row[key]) for key in NUTRIENTS if row.get(key)},
                source=USDA,
            )
            for row in csv.DictReader(file)
        ]
