"""Typing a label in, line for line as the wrapper has it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from django import forms
from msgspec.structs import replace

from armybuilder.forms.snack_fields import (
    AmountField,
    BarcodeField,
    LineField,
    faction_field,
    grams_field,
    pieces_field,
)
from armybuilder.forms.snacks import LabelMaker
from armybuilder.rules.allergens import ALLERGENS
from armybuilder.rules.label import TYPED, Label, exact
from armybuilder.rules.label_warnings import warnings_for
from armybuilder.rules.nutrients import (
    KJ_PER_KCAL,
    MAIN_NUTRIENTS,
    MICRONUTRIENTS,
    NUTRIENTS,
    SODIUM_MG_PER_SALT_G,
    SUB_LINES,
    Nutrient,
)
from armybuilder.rules.wording import number

BLANK = Label(name="", faction="", source=TYPED)


class Row(NamedTuple):
    """One line of the label, with the one or two boxes that it is typed in."""

    name: str
    boxes: list[forms.BoundField]
    minor: bool
    warning: str


def _allergens_field(label: str, *extra: tuple[str, str]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,
        choices=[*ALLERGENS.items(), *extra],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class LabelForm(LabelMaker):
    """A doubtful figure is shown once with its warning, and saved if the player insists."""

    style: ClassVar[str]
    main_keys: ClassVar[tuple[str, ...]]

    name = LineField()
    brand = LineField(required=False)
    barcode = BarcodeField(required=False)
    faction = faction_field()
    serving_g = grams_field("Serving size")
    pieces_per_serving = pieces_field("Pieces in a serving")
    allergens = _allergens_field("Contains", ("none", "None of these"))
    traces = _allergens_field("May contain")
    insist = forms.BooleanField(required=False)

    def __init__(self, data: Any, original: Label = BLANK, *, needs_kcal: bool = False) -> None:
        super().__init__(data)
        self.original, self.needs_kcal = original, needs_kcal
        self.warnings = dict(warnings_for(original))
        self.is_doubted = False
        self.initial = {name: getattr(original, name, None) for name in self.fields}
        if original.allergens == ():
            self.initial["allergens"] = ["none"]
        self.boxes = {key: self.add_boxes(nutrient) for key, nutrient in NUTRIENTS.items()}

    def add_boxes(self, nutrient: Nutrient) -> list[str]:
        """Add the fields that a nutrient is typed in, and give their names."""
        raise NotImplementedError

    def typed_per_100g(self, nutrient: Nutrient) -> Fraction | None:
        raise NotImplementedError

    def is_retyped(self, key: str) -> bool:
        return any(name in self.changed_data for name in self.boxes[key])

    def add_box(self, name: str, label: str, unit: str, initial: Fraction | float | None) -> str:
        self.fields[name] = AmountField(label, unit)
        self.initial[name] = None if initial is None else float(initial)
        return name

    def typed(self, name: str) -> Fraction | None:
        amount = self.cleaned_data.get(name)
        return None if amount is None else exact(amount)

    @property
    def main_rows(self) -> list[Row]:
        return self._rows(self.main_keys)

    @property
    def other_rows(self) -> list[Row]:
        return self._rows(key for key in NUTRIENTS if key not in self.main_keys)

    @property
    def shows_other_rows(self) -> bool:
        return any(row.warning or any(box.errors for box in row.boxes) for row in self.other_rows)

    def _rows(self, keys: Iterable[str]) -> list[Row]:
        rows = []
        for key in keys:
            boxes = [self[name] for name in self.boxes[key]]
            rows.append(
                Row(str(boxes[0].label), boxes, key in SUB_LINES, self.warnings.get(key, ""))
            )
        return rows

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        if self.needs_kcal and "kcal" not in self.label.per_100g:
            self.add_error("kcal", "Lite prices a piece by its calories.")
        seen, self.warnings = self.warnings, dict(warnings_for(self.label))
        self.is_doubted = not self.warnings.items() <= seen.items()
        if self.is_doubted and not self.cleaned_data["insist"]:
            raise forms.ValidationError("Some figures look wrong. Mend them, or save it as it is.")

    def make_label(self) -> Label:
        original, chosen = self.original, self.cleaned_data
        per_100g = {}
        for key, nutrient in NUTRIENTS.items():
            # A box shows a rounded figure, so one that was left alone keeps the exact figure.
            retyped = self.is_retyped(key)
            amount = self.typed_per_100g(nutrient) if retyped else original.per_100g.get(key)
            if amount is not None:
                per_100g[key] = float(amount)
        serving_g, pieces = (
            chosen[name] if name in self.changed_data else getattr(original, name)
            for name in ("serving_g", "pieces_per_serving")
        )
        allergens = tuple(id for id in chosen["allergens"] if id in ALLERGENS)
        return replace(
            original,
            name=chosen["name"],
            brand=chosen["brand"],
            barcode=chosen["barcode"] or None,
            faction=self.chosen_faction(),
            serving_g=serving_g,
            pieces_per_serving=pieces,
            per_100g=per_100g,
            allergens=allergens if chosen["allergens"] else None,
            traces=tuple(chosen["traces"]) or None,
            corrected=original.source != TYPED,
        )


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
        return bool(new_serving) or super().is_retyped(key)

    def typed_per_100g(self, nutrient: Nutrient) -> Fraction | None:
        amount, percent = self.typed(nutrient.key), self.typed(f"{nutrient.id}_percent")
        if percent is not None and nutrient.daily_value:
            # Spells go by the percentage, which labels also round more finely than the amount.
            share = percent * exact(nutrient.daily_value) / 100
            is_fresh = nutrient.key in self.changed_data
            if is_fresh and amount and share and not Fraction(1, 3) <= amount / share <= 3:
                figures = f"{number(percent)}% is {number(share)} {nutrient.unit}"
                self.add_error(nutrient.key, f"These disagree: {figures}. Keep just one.")
            amount = share or (amount if is_fresh and amount else share)
        return None if amount is None else amount * 100 / exact(self.cleaned_data["serving_g"])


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
            if amount is None or "kcal" not in self.changed_data:
                return converted
            if abs(amount - converted) > 5 + converted / 10:
                figures = f"{number(kilojoules)} kJ is {round(converted)} kcal"
                self.add_error("kcal", f"These disagree: {figures}. Keep just one.")
        return amount


def form_for(style: str | None, label: Label) -> type[LabelForm]:
    """The style that was asked for, else the one that the wrapper is likely to have."""
    if style is None:
        is_american = (label.barcode or "0").startswith("0")
        style = "us" if is_american and (label.serving_g or not label.per_100g) else "eu"
    return EuropeanLabelForm if style == "eu" else AmericanLabelForm
