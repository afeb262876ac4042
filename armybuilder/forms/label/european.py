"""A European nutrition table."""

from fractions import Fraction

from armybuilder.forms.label.base import LabelForm, rounded
from armybuilder.rules.labels.label import exact
from armybuilder.rules.labels.nutrients import (
    KJ_PER_KCAL,
    SODIUM_MG_PER_SALT_G,
    Nutrient,
)
from armybuilder.rules.wording import number


class EuropeanLabelForm(LabelForm):
    """Per 100 g, with energy in kJ or kcal, and salt in place of sodium."""

    style = "eu"
    main_keys = (
        *("kcal", "fat_g", "saturated_fat_g", "carbs_g", "sugars_g"),
        *("fiber_g", "protein_g", "sodium_mg"),
    )

    def add_boxes(self, nutrient: Nutrient) -> list[str]:
        amount = self.original.per_100g.get(nutrient.key)
        if nutrient.id == "kcal":
            kilojoules = self.add_box("kj", "Energy", "kJ", None)
            return [kilojoules, self.add_box("kcal", "Energy", "kcal", amount)]
        if nutrient.id == "sodium":
            return [self.add_box("salt_g", "Salt", "g", amount and amount / SODIUM_MG_PER_SALT_G)]
        return [self.add_box(nutrient.key, nutrient.name, nutrient.unit, amount)]

    def typed_per_100g(self, nutrient: Nutrient) -> Fraction | None:
        if nutrient.id == "sodium":
            salt = self.typed("salt_g")
            return salt and salt * SODIUM_MG_PER_SALT_G
        amount = self.typed(nutrient.key)
        if nutrient.id == "kcal" and (kilojoules := self.typed("kj")) is not None:
            converted = kilojoules / exact(KJ_PER_KCAL)
            if amount is None:
                return converted
            if "kcal" not in self.changed_data:  # A label's two figures differ a little.
                return amount if abs(amount - converted) <= converted / 50 else converted
            if abs(amount - converted) > 5 + converted / 10:
                figures = f"{number(kilojoules)} kJ is {round(converted)} kcal"
                self.add_error("kcal", f"These disagree: {figures}. Keep just one.")
        return amount

    def show(self, nutrient: Nutrient, per_100g: Fraction | None, serving_g: Fraction) -> None:
        if nutrient.id == "sodium":
            per_100g = per_100g and per_100g / SODIUM_MG_PER_SALT_G
        # One more figure than a serving shows, so that switching back gives what was typed.
        self.initial[self.boxes[nutrient.key][-1]] = rounded(per_100g, digits=4)

    def copy_line(self, nutrient: Nutrient, amount: float | None, percent: float | None) -> None:
        self.show(nutrient, None if amount is None else exact(amount), Fraction(100))
