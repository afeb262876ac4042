"""What a seated player sends from the table."""

from typing import Any

from django import forms

from armybuilder.rules.allergens import ALLERGENS
from battles.boards import BOARDS
from battles.models import Seat

MAX_ACTION_LENGTH = 2_000
ORDERS = {"ask": "Ask me", "always": "Always", "never": "Never"}


class SeenForm(forms.Form):
    seen = forms.IntegerField(min_value=0, max_value=2**31 - 1)  # The last action on the page.


class ActionForm(SeenForm):
    action = forms.CharField(max_length=MAX_ACTION_LENGTH)
    order = forms.ChoiceField(choices=ORDERS, required=False)  # Answer the same from now on.


class HabitsForm(forms.Form):
    """A seat's standing orders, and who eats."""

    feeds = forms.ChoiceField(
        label="Who eats my kills",
        choices={"me": "I do", "opponent": "My opponent", "audience": "The audience"},
    )
    allergies = forms.MultipleChoiceField(
        label="My allergies",
        choices=ALLERGENS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="With any ticked, a snack that has it, may have it or does not say goes to the "
        "audience. The pack is the authority.",
    )

    def __init__(self, data: Any = None, *, seat: Seat) -> None:
        super().__init__(
            data,
            prefix=f"habits{seat.number}",
            initial={"feeds": seat.feeds, "allergies": seat.allergies},
        )
        self.seat = seat
        self.reactions = seat.battle.ruleset.game.reactions
        if not BOARDS[seat.battle.game_id].serves_meals:
            self.fields.clear()
        for kind, reaction in self.reactions.items():
            self.fields[kind] = forms.ChoiceField(
                label=reaction.label,
                choices=ORDERS,
                initial=seat.orders.get(kind, reaction.default),
            )
        self.order_fields([*self.reactions])

    def save(self) -> None:
        seat, chosen = self.seat, self.cleaned_data
        seat.orders = {kind: chosen[kind] for kind in self.reactions}
        seat.feeds = chosen.get("feeds", seat.feeds)
        seat.allergies = chosen.get("allergies", seat.allergies)
        seat.save(update_fields=["orders", "feeds", "allergies"])
