"""A US Nutrition Facts label."""

from fractions import Fraction
from typing import Any

from armybuilder.forms.label.base import LabelForm, rounded
from armybuilder.forms.snack_fields import (
    AmountField,
)
from armybuilder.rules.labels.label import exact
from armybuilder.rules.labels.nutrients import (
    MAIN_NUTRIENTS,
    MICRONUTRIENTS,
    Nutrient,
)
from armybuilder.rules.wording import number


class AmericanLabelForm(LabelForm):
    """Per serving, with vitamins and minerals as amounts or as a share of the Daily Value."""

    style = "us"
    main_keys = (*(each.key for each in MAIN_NUTRIENTS), "vitamin_d_ug", "calcium_mg", "iron_mg")

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["serving_g"].required = True
        for field in self.fields.values():
            if isinstance(field, AmountField):
                field.commas_group = True

    def add_boxes(self, nutrient: Nutrient) -> list[str]:
        key, name = nutrient.key, nutrient.name
        boxes = [self.add_box(key, name, nutrient.unit, self.original.per_serving(key))]
        if nutrient in MICRONUTRIENTS:
            boxes.append(self.add_box(f"{nutrient.id}_percent", f"{name}, Daily Value", "%", None))
        return boxes

    def is_retyped(self, key: str) -> bool:
        new_serving = self.original.serving_g and "serving_g" in self.changed_data
        return bool(new_serving and self.typed("serving_g")) or super().is_retyped(key)

    def typed_per_100g(self, nutrient: Nutrient) -> Fraction | None:
        amount, percent = self.typed(nutrient.key), self.typed(f"{nutrient.id}_percent")
        if percent is not None and nutrient.daily_value:
            one_percent = exact(nutrient.daily_value) / 100
            share, is_fresh = percent * one_percent, nutrient.key in self.changed_data
            if not amount:  # A label may round the amount to 0, and still give 2%.
                amount = share
            elif not is_fresh and abs(amount - share) > _percent_rounding(percent) * one_percent:
                amount = share  # The player has corrected this line by its percentage.
            elif is_fresh and share and not Fraction(1, 3) <= amount / share <= 3:
                figures = f"{number(percent)}% is {number(share)} {nutrient.unit}"
                self.add_error(nutrient.key, f"These disagree: {figures}. Keep just one.")
        return None if amount is None else amount * 100 / self.serving_g_typed

    def show(self, nutrient: Nutrient, per_100g: Fraction | None, serving_g: Fraction) -> None:
        self.initial[nutrient.key] = rounded(per_100g and per_100g * serving_g / 100, digits=3)

    def copy_line(self, nutrient: Nutrient, amount: float | None, percent: float | None) -> None:
        self.initial.update(zip(self.boxes[nutrient.key], (amount, percent), strict=False))


def _percent_rounding(percent: Fraction) -> float:
    """US labels print a percentage in steps of 2 up to 10, of 5 up to 50, and then of 10."""
    return 1 if percent < 10 else 2.5 if percent < 50 else 5
