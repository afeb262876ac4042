"""What leaves the table gets eaten."""

from armybuilder.rules.label import Label
from battles.engine.events import Meal


def meal_of(label: Label, grams: float, killer: int) -> Meal:
    """So many grams of a snack. What it may contain counts as much as what it does."""
    kcal = label.per_100g.get("kcal")
    allergens = None
    if label.allergens is not None:
        allergens = tuple(sorted({*label.allergens, *(label.traces or ())}))
    return Meal(
        killer=killer,
        snack=label.name,
        grams=round(grams, 2),
        kcal=None if kcal is None else round(kcal * grams / 100, 1),
        allergens=allergens,
    )
