"""Fields that the snack forms share."""

from typing import Any

from django import forms

from armybuilder.rules.amounts import is_ambiguous, read_amount
from armybuilder.rules.barcodes import read_barcode
from armybuilder.rules.catalogue import FACTIONS
from armybuilder.rules.limits import MAX_MODEL_GRAMS, MAX_NAME_LENGTH, MAX_PIECES_PER_SERVING
from armybuilder.rules.wording import number
from armybuilder.rules.words import one_line

FACTION_CHOICES = [(faction.id, faction.name) for faction in FACTIONS.values()]


class LineField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": MAX_NAME_LENGTH, **options})

    def to_python(self, value: Any) -> str:
        return one_line(str(value or ""), MAX_NAME_LENGTH + 1)


class BarcodeField(LineField):
    widget = forms.TextInput({"inputmode": "numeric"})

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        if text and not read_barcode(text):
            raise forms.ValidationError("A barcode has 4 to 24 digits, and nothing else.")
        return read_barcode(text) or ""


class AmountField(forms.Field):
    """A number as a label prints it: "2,5", "<1 g" or "1/2"."""

    def __init__(
        self, label: str, unit: str = "", *, least: float = 0, most: float = 99_999, **options: Any
    ) -> None:
        self.unit, self.least, self.most = unit, least, most
        self.commas_group = False  # Whether "1,250" is known to be over a thousand.
        widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off", "size": 6})
        super().__init__(label=label, widget=widget, **{"required": False, **options})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, float):
            return value
        digits = 1 if self.unit in ("kcal", "kJ") else 2 if value >= 1 else 5
        return f"{value:.{digits}f}".rstrip("0").rstrip(".")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((self.prepare_value(initial) or "") != (data or "").strip())

    def to_python(self, value: Any) -> float | None:
        text = one_line(str(value or ""))
        try:
            amount = read_amount(text, self.unit, decimal_mark=self._decimal_mark(text))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        if amount is not None and not self.least <= amount <= self.most:
            limits = f"{number(self.least)} to {number(self.most)} {self.unit}"
            raise forms.ValidationError(f"This must be from {limits.strip()}.")
        return amount

    def _decimal_mark(self, text: str) -> str | None:
        """No label gives energy to three decimals, or a thousand grams of one nutrient."""
        digits = text.lower().removesuffix(self.unit.lower()).strip()
        if not is_ambiguous(digits):
            return None
        if self.unit in ("kcal", "kJ"):
            return "." if "," in digits else ","
        if self.unit == "g" and not self.least:
            return digits[-4]
        return "." if self.commas_group else None


def grams_field(label: str, **options: Any) -> AmountField:
    return AmountField(label, "g", least=0.01, most=MAX_MODEL_GRAMS, **options)


def pieces_field(label: str, **options: Any) -> AmountField:
    return AmountField(label, least=0.01, most=MAX_PIECES_PER_SERVING, **options)


def faction_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=[("", "Guess from the name"), *FACTION_CHOICES], required=False
    )
