"""How much of each snack is on the table."""

import hashlib
from typing import Any

import msgspec
from django import forms
from msgspec.structs import replace

from armybuilder.forms.snack_fields import AmountField
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.filling import Supply, fill_army, split_bowl, why_left_out
from armybuilder.rules.armies.shopping import shopping_list
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.amounts import PIECES, is_weight
from armybuilder.rules.labels.label import Label, exact
from armybuilder.rules.labels.pieces import grams_a_piece
from armybuilder.rules.limits import MAX_NAME_LENGTH, MAX_PILE_PIECES
from armybuilder.rules.plain_text import one_line


class PiecesField(AmountField):
    """A number of pieces, or a weight such as "200 g"."""

    def __init__(self, snack: Label, most_pieces: int = MAX_PILE_PIECES, **options: Any) -> None:
        super().__init__(snack.name, **options)
        self.snack, self.most_pieces = snack, most_pieces

    def to_python(self, value: Any) -> int:
        text = one_line(str(value or ""))
        self.unit = "g" if is_weight(text) else PIECES
        amount = super().to_python(text) or 0
        each = grams_a_piece(self.snack) if self.unit == "g" else 1
        pieces = exact(amount) // each if each else 0
        if pieces > self.most_pieces:
            raise forms.ValidationError(f"That is over the limit of {self.most_pieces:,} pieces.")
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

    @property
    def digest(self) -> str:
        """Of a valid form's result. A preview posts it back as `previewed`."""
        return hashlib.sha256(msgspec.json.encode(self.cleaned_data["armies"])).hexdigest()

    @property
    def is_as_previewed(self) -> bool:
        return bool(self.data.get("previewed", self.digest) == self.digest)

    def clean(self) -> dict[str, Any]:
        amounts = self.cleaned_data
        if self.errors:
            return amounts
        supplies = [Supply(each.squad, amounts[name]) for name, each in self.purchases.items()]
        try:
            if amounts["job"] == "fill":
                return {**amounts, "armies": [fill_army(self.army, supplies)]}
            halves = split_bowl(self.army, supplies)
        except ArmyError as error:
            raise forms.ValidationError(str(error)) from error
        stem = (self.army.name or "Bowl")[: MAX_NAME_LENGTH - 2]
        named = [replace(half, name=f"{stem} {x}") for half, x in zip(halves, "AB", strict=True)]
        return {**amounts, "armies": named}
