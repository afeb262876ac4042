"""What a seated player sends from the table."""

from typing import Any

from django import forms

from armybuilder.models import Player
from armybuilder.rules.labels.allergens.finding import ALLERGENS
from battles.boards import BOARDS
from battles.models import Seat

MAX_ACTION_LENGTH = 2_000
ORDERS = {"ask": "Ask me", "always": "Always", "never": "Never"}


class SeenForm(forms.Form):
    seen = forms.IntegerField(min_value=0, max_value=2**31 - 1)  # The last action on the page.


class ActionForm(SeenForm):
    action = forms.CharField(max_length=MAX_ACTION_LENGTH)
    order = forms.ChoiceField(choices=ORDERS, required=False)  # Answer the same from now on.


class PreferencesForm(forms.Form):
    """A seat's standing orders, and who eats."""

    feeds = forms.ChoiceField(
        label="Who gets my kills",
        choices={
            "me": "I do",
            "opponent": "My opponent",
            "audience": "The audience",
            "referee": "The referee",
        },
    )
    # For programs. Hidden and empty, it draws nothing: the page links to the diet page instead.
    allergies = forms.MultipleChoiceField(
        choices=ALLERGENS, required=False, widget=forms.MultipleHiddenInput
    )

    def __init__(self, data: Any = None, *, seat: Seat) -> None:
        super().__init__(data, prefix=f"habits{seat.number}", initial={"feeds": seat.feeds})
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

    def save(self, player: Player | None = None) -> None:
        """`player` is the seat's own, if the caller has locked them."""
        seat, chosen = self.seat, self.cleaned_data
        seat.orders = {kind: chosen[kind] for kind in self.reactions}
        seat.feeds = chosen.get("feeds", seat.feeds)
        Seat.objects.filter(pk=seat.pk).update(orders=seat.orders, feeds=seat.feeds)
        # Leaving the field out must never wipe an allergy that was given elsewhere.
        if (allergies := chosen.get("allergies")) and (player := player or seat.player):
            self._set_allergies(player, allergies)

    def _set_allergies(self, player: Player, allergies: list[str]) -> None:
        # Seats on one device share a diet, so one's allergies must not replace another's.
        is_shared = len(self.seat.battle.seats_of(player)) > 1
        player.allergies = sorted({*allergies, *(player.allergies if is_shared else ())})
        player.save(update_fields=["allergies"])


class OrdersOffer(PreferencesForm):
    """The same form, showing only the questions that this seat can be asked."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat=seat)
        self.auto_id = "offer_%s"  # Options has the whole form, on the same page.
        asked = seat.battle.game.reactions_of(seat.number)
        for name, field in self.fields.items():
            if name in asked:
                field.widget = forms.RadioSelect(choices=[*ORDERS.items()])
            elif not field.widget.is_hidden:
                field.widget = forms.HiddenInput()
