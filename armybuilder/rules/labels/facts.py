"""A label as it is shown: its lines, its allergens and whom to credit."""

from typing import NamedTuple

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, USDA, Label
from armybuilder.rules.labels.nutrients import MAIN_NUTRIENTS, NUTRIENTS, SUB_LINES
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.wording import counted, number

CREDITS = {
    USDA: "Figures from the USDA's FoodData Central.",
    OPEN_FOOD_FACTS: "From Open Food Facts (https://world.openfoodfacts.org), under the ODbL.",
}


class Fact(NamedTuple):
    name: str
    per_100g: str
    per_serving: str
    minor: bool
    warning: str


def facts_of(label: Label) -> list[Fact]:
    """Every main line, known or not, and the vitamins and minerals that it has."""
    warnings = dict(warnings_for(label))
    facts = []
    for key, nutrient in NUTRIENTS.items():
        if nutrient in MAIN_NUTRIENTS or label.per_100g.get(key):
            per_100g, per_serving = (
                "unknown" if amount is None else f"{number(amount)} {nutrient.unit}"
                for amount in (label.per_100g.get(key), label.per_serving(key))
            )
            minor = key in SUB_LINES or nutrient not in MAIN_NUTRIENTS
            facts.append(Fact(nutrient.name, per_100g, per_serving, minor, warnings.get(key, "")))
    return facts


def serving_text(label: Label) -> str:
    grams = f"{number(label.serving_g)} g" if label.serving_g else "weight unknown"
    pieces = label.pieces_per_serving
    if pieces and label.estimated:
        return f"{grams}, an estimated {counted(pieces, 'piece')}"
    return f"{counted(pieces, 'piece')} ({grams})" if pieces else grams


def allergen_text(label: Label) -> str:
    return f"{allergens_of(label).sentence}."
