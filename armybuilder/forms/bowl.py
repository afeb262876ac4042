"""How much of each snack is on the table."""

import re
from typing import Any

from django import forms
from msgspec.structs import replace

from armybuilder.forms.snack_fields import AmountField
from armybuilder.rules.army import Army
from armybuilder.rules.bounds import ArmyError
from armybuilder.rules.filling import Heap, fill_army, split_bowl, why_left_out
from armybuilder.rules.label import Label, exact
from armybuilder.rules.limits import MAX_NAME_LENGTH, MAX_PILE_PIECES
from armybuilder.rules.pieces import grams_a_piece
from armybuilder.rules.shopping import shopping_list
from armybuilder.rules.words import one_line

_WEIGHT = re.compile(r"(.*\d)\s*(?:g|grams?|ml)", re.IGNORECASE)
_PIECES = re.compile(r"\s*(?:pieces?|pcs)$", re.IGNORECASE)


class PiecesField(AmountField):
    """A number of pieces, or a weight such as "200 g"."""

    def __init__(self, snack: Label, **options: Any) -> None:
        super().__init__(snack.name, **options)
        self.snack = snack
        del self.widget.attrs["inputmode"]  # A keypad of digits has no "g".

    def to_python(self, value: Any) -> int:
        text = one_line(str(value or ""))
        weight = _WEIGHT.fullmatch(text)
        amount = super().to_python(weight[1] if weight else _PIECES.sub("", text)) or 0
        each = grams_a_piece(self.snack) if weight else 1
        pieces = exact(amount) // each if each else 0
        if pieces > MAX_PILE_PIECES:
            raise forms.ValidationError(f"That is over the limit of {MAX_PILE_PIECES:,} pieces.")
        return pieces


class BowlForm(forms.Form):
    """Cleans to `armies`: one for the job "fill", two for "split"."""

    job = forms.ChoiceField(choices=[("fill", "Fill"), ("split", "Split")])

    def __init__(self, data: Any, *, army: Army) -> None:
        super().__init__(data)
        self.army = army
        self.purchases = {f"have-{n}": each for n, each in enumerate(shopping_list(army))}
        for name, purchase in self.purchases.items():
            why = why_left_out(purchase.squad, army)
            self.fields[name] = PiecesField(
                purchase.label, initial=purchase.pieces, help_text=why and f"Left out: {why}"
            )

    def snack_fields(self) -> list[tuple[Label, forms.BoundField]]:
        return [(purchase.label, self[name]) for name, purchase in self.purchases.items()]

    def clean(self) -> dict[str, Any]:
        amounts = self.cleaned_data
        if self.errors:
            return amounts
        heaps = [Heap(each.squad, amounts[name]) for name, each in self.purchases.items()]
        try:
            if amounts["job"] == "fill":
                return {**amounts, "armies": [fill_army(self.army, heaps)]}
            halves = split_bowl(self.army, heaps)
        except ArmyError as error:
            raise forms.ValidationError(str(error)) from error
        stem = (self.army.name or "Bowl")[: MAX_NAME_LENGTH - 2]
        named = [replace(half, name=f"{stem} {x}") for half, x in zip(halves, "AB", strict=True)]
        return {**amounts, "armies": named}
