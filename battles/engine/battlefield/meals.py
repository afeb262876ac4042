"""What leaves the table gets eaten."""

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import Label
from battles.engine.events import Meal


def meal_of(label: Label, grams: float, killer: int) -> Meal:
    """So many grams of a snack. What it may contain counts as much as what it does."""
    kcal = label.per_100g.get("kcal")
    known = allergens_of(label)
    return Meal(
        killer=killer,
        snack=label.name,
        grams=round(grams, 2),
        kcal=None if kcal is None else round(kcal * grams / 100, 1),
        allergens=tuple(sorted({*known.contains, *known.traces})) if known.is_complete else None,
    )
