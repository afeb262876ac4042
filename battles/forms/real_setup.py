"""Setting up a battle with real snacks: people only, and armies that may come from a bowl."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict
from msgspec.structs import replace

from armybuilder.models import Player
from armybuilder.rules.armies.formats import empty_army
from armybuilder.rules.armies.roster import roster_of
from battles import lobby
from battles.boards.base import Board
from battles.forms.bowl import TableBowlForm
from battles.forms.setup import BattleForms, SeatForms
from battles.lobby.seating import default_name
from battles.models import Battle, Seat

_PHONES = {"local": "This phone", "friend": "Their own phone"}


class RealBattleForms(BattleForms):
    def __init__(
        self, board: Board, player: Player | None, data: QueryDict | None, wanted: dict[str, Any]
    ) -> None:
        """`wanted` may name an "army" and a "rival", or ask for "snacks": "armies"."""
        super().__init__(board, player, data, wanted)
        self.bowl = None
        if self.format_choice and not wanted.keys() & {"army", "snacks"}:
            army = empty_army(self.format_choice.format)
            self.bowl = TableBowlForm(data, player=player, typed=data or {}, army=army)
        if rival := wanted.get("rival"):
            format = self.seats[0].entry.format
            self.seats[1] = SeatForms(
                board, 1, player, data, who="local", wanted={"army": rival}, format=format
            )
        for seat in self.seats:
            _seat_only_people(seat)

    def is_valid(self) -> bool:
        if self.bowl:
            if not self.bowl.is_valid():
                return False
            for seat, army in zip(self.seats, self.bowl.cleaned_data["armies"], strict=True):
                seat.given_entry = army
        return super().is_valid()

    @transaction.atomic
    def save(self, host: Player) -> Battle:
        """Raises `BadSetup`, and then nothing is saved."""
        seats = [_take(seat, host) for seat in self.seats if seat.who]
        rules = self.chosen_rules()
        if self.bowl:  # Or a small bowl would be told that both halves are outmatched.
            cost = roster_of(self.seats[0].given_entry).cost
            rules = replace(rules, limit=cost, format_name="Split bowl")
        return lobby.open_battle(
            self.board.ruleset, seats, host=host, house_rules=rules, table="real"
        )


def _seat_only_people(seat: SeatForms) -> None:
    phones = {"": "Nobody", **_PHONES} if seat.optional else _PHONES
    who = forms.ChoiceField(label="Plays on", choices=phones, required=not seat.optional)
    if not seat.number:
        who = forms.ChoiceField(choices={"me": "Me"}, widget=forms.HiddenInput)
    elif not seat.optional:
        seat.sitter.initial = {"who": "local"}
    seat.sitter.fields["who"] = who
    seat.sitter.fields["name"].widget.attrs["placeholder"] = default_name(seat.number)


def _take(seat: SeatForms, host: Player) -> Seat:
    """Whoever joins by their own phone finds their snacks already on the table."""
    if seat.who != "friend":
        return seat.take(host)
    entry = seat.given_entry or (seat.entry.entry() if seat.entry.is_valid() else None)
    return lobby.open_seat(seat.sitter.cleaned_data["name"], entry)
