"""Fields that the snack forms share."""

import re
from typing import Any

from django import forms

from armybuilder.rules.labels.amounts import PIECES, is_ambiguous, read_amount
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.labels.prices import Price, money, read_price
from armybuilder.rules.limits import (
    MAX_GRAMS_PER_DIE,
    MAX_MODEL_GRAMS,
    MAX_NAME_LENGTH,
    MAX_PIECES_PER_SERVING,
    MIN_GRAMS_PER_DIE,
)
from armybuilder.rules.plain_text import one_line
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.rules.wording import number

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
    """An amount as a label prints it: "2,5", "<1 g", "1/2" or "1 oz (28g)"."""

    # No `inputmode`, since a keypad of digits has no "<", "/" or "oz".
    widget = forms.TextInput({"autocapitalize": "off", "size": 6})

    def __init__(
        self, label: str, unit: str = "", *, least: float = 0, most: float = 99_999, **options: Any
    ) -> None:
        self.unit, self.least, self.most = unit, least, most
        self.commas_group = False  # Whether "1,250" is known to be over a thousand.
        super().__init__(label=label, **{"required": False, **options})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, float):
            return value
        digits = 1 if self.unit in ("kcal", "kJ") else 2 if value >= 1 else 5
        return f"{value:.{digits}f}".rstrip("0").rstrip(".")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((self.prepare_value(initial) or "") != (data or "").strip())

    def to_python(self, value: Any) -> float | None:
        text = one_line("" if value is None else str(value))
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
        numbers: list[str] = re.findall("[0-9][0-9.,]*", text)
        digits = next(filter(is_ambiguous, numbers), None)
        if digits is None:
            return None
        if self.unit in ("kcal", "kJ"):
            return "." if "," in digits else ","
        if self.unit == "g" and not self.least:
            return digits[-4]
        return "." if self.commas_group else None


class WholeAmountField(AmountField):
    """A limit or a count. What another unit converts to is rounded: "7 oz" is 198 g."""

    def to_python(self, value: Any) -> int | None:
        amount = super().to_python(value)
        if amount and amount % 1 and not re.search("oz|ounce|lb|pound|kj", str(value).lower()):
            raise forms.ValidationError("Enter a whole number.")
        return None if amount is None else round(amount)

    def prepare_value(self, value: Any) -> Any:
        return str(value) if isinstance(value, int) else value

    def _decimal_mark(self, text: str) -> str | None:
        """A whole number has no decimals, so "1,250" is over a thousand. "1,250 kg" may not be."""
        if re.search("k[gi]|lb|pound", text.lower()):
            return None
        return "." if "," in text else ","


class PriceField(forms.Field):
    """Cleans to a `Price`, from "$1.99" or "1,99 €". `least` and `most` are in cents."""

    widget = forms.TextInput({"autocapitalize": "off", "size": 6})

    def __init__(self, label: str, *, least: int = 0, most: int, **options: Any) -> None:
        self.least, self.most = least, most
        super().__init__(label=label, **options)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((initial or "") != (data or "").strip())

    def to_python(self, value: Any) -> Price | None:
        if not (text := one_line(str(value or ""))):
            return None
        try:
            price = read_price(text)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        if not self.least <= price.cents <= self.most:
            least, most = (money(cents, price.currency) for cents in (self.least, self.most))
            raise forms.ValidationError(f"This must be from {least} to {most}.")
        return price


def grams_field(label: str, **options: Any) -> AmountField:
    return AmountField(label, "g", least=0.01, most=MAX_MODEL_GRAMS, **options)


def grams_a_die_field(**options: Any) -> WholeAmountField:
    return WholeAmountField(
        "Grams a die", "g", least=MIN_GRAMS_PER_DIE, most=MAX_GRAMS_PER_DIE, **options
    )


def pieces_field(label: str, **options: Any) -> AmountField:
    return AmountField(label, PIECES, least=0.01, most=MAX_PIECES_PER_SERVING, **options)


def faction_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=[("", "Guess from the name"), *FACTION_CHOICES], required=False
    )
