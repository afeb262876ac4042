"""A player's diet, and what they read on a pack."""

from typing import Any

from django import forms

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.allergens.finding import ALLERGENS
from armybuilder.rules.labels.label import Label


def _ticks(label: str) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=ALLERGENS, required=False, widget=forms.CheckboxSelectMultiple
    )


class DietForm(forms.Form):
    allergies = _ticks("I must not eat")
    wants_alcohol = forms.BooleanField(
        label="Show me snacks and sample armies with alcohol", required=False
    )


class PackForm(forms.Form):
    """The same for every player, and about all fourteen, so a label gives no diet away."""

    allergens = _ticks("Contains")
    traces = _ticks("May contain")
    is_whole = forms.BooleanField(
        label="I read the whole pack, and ticked every allergen on it",
        error_messages={"required": "Tick this once you have read the whole pack."},
    )

    def __init__(self, data: Any, original: Label) -> None:
        super().__init__(data)
        self.known = allergens_of(original)
        # What is known already has no box, since it cannot be taken off.
        settled = {
            "allergens": self.known.contains,
            "traces": self.known.contains + self.known.traces,
        }
        for name, ids in settled.items():
            self.fields[name].widget.choices = [
                (id, title) for id, title in ALLERGENS.items() if id not in ids
            ]
