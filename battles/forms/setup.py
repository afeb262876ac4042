"""Setting a battle up: who sits where, with what, and under which rules."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

import msgspec
from django import forms
from django.db import transaction
from django.http import QueryDict

from armybuilder.models import Player
from armybuilder.rules.limits import MAX_NAME_LENGTH
from battles import lobby
from battles.boards.base import Board
from battles.models import Battle, SavedEntry, Seat

SITTERS = {
    "me": "Me",
    "friend": "A friend, by link or QR code",
    "local": "Someone on this device",
    "easy": "Easy bot",
    "hard": "Hard bot",
    "random": "Random bot",
    "program": "A program, through the API",
}
TURN_CLOCKS = {"": "None", "2": "2 minutes", "10": "10 minutes", "1440": "1 day", "4320": "3 days"}


class SitterForm(forms.Form):
    who = forms.ChoiceField(label="Played by", choices=SITTERS)
    name = forms.CharField(max_length=MAX_NAME_LENGTH, required=False)

    def __init__(self, *args: Any, optional: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if optional:
            self.fields["who"] = forms.ChoiceField(
                label="Played by", choices={"": "Nobody", **SITTERS}, required=False
            )


class ClockForm(forms.Form):
    turn_clock = forms.TypedChoiceField(
        choices=TURN_CLOCKS,
        coerce=lambda minutes: timedelta(minutes=int(minutes)),
        empty_value=None,
        required=False,
        help_text="When it runs out, whoever is waiting may claim the win or seat a bot.",
    )


class SeatForms:
    """One seat: who sits there, and what they bring."""

    def __init__(
        self,
        board: Board,
        number: int,
        player: Player | None,
        data: QueryDict | None,
        *,
        who: str,
        wanted: dict[str, Any] | None = None,
        given_entry: Any = None,
    ) -> None:
        """With `given_entry`, there is nothing to choose."""
        self.board = board
        self.given_entry = given_entry
        self.number = number
        self.role = board.role(number) or f"Seat {number + 1}"
        self.optional = number >= board.ruleset.game.seat_counts.start
        common: dict[str, Any] = {"data": data, "use_required_attribute": False}
        self.sitter = SitterForm(
            prefix=f"seat{number}",
            initial={"who": who, "name": player.name if player and who == "me" else ""},
            optional=self.optional,
            **common,
        )
        self.entry = board.entry_form(
            prefix=f"entry{number}", initial=wanted, player=player, seat=number, **common
        )

    @property
    def who(self) -> str:
        return str(self.sitter.cleaned_data["who"])

    def is_valid(self) -> bool:
        if not self.sitter.is_valid():
            return False
        # A friend chooses for themselves, when they sit down.
        return self.who in ("", "friend") or self.given_entry is not None or self.entry.is_valid()

    def take(self, player: Player) -> Seat:
        """The seat, still unsaved. The player's name, and an entry to keep, are saved now.

        So take it inside the transaction that may refuse it.
        """
        if self.who == "friend":
            return lobby.open_seat()
        entry, name = self._take_entry(player), self.sitter.cleaned_data["name"]
        if self.who == "program":
            return lobby.program_seat(name, entry)
        if self.who in self.board.ruleset.bots:
            return lobby.bot_seat(self.who, entry)
        if self.who == "me" and name:
            player.name = name
            player.save(update_fields=["name"])
        return lobby.player_seat(player, name, entry)

    @transaction.atomic
    def accept(self, invitation: str, player: Player) -> Battle:
        """Raises as `lobby.fill_seat` does, and then nothing is saved."""
        return lobby.fill_seat(invitation, self.take(player))

    def _take_entry(self, player: Player) -> Any:
        if self.given_entry is not None:
            return self.given_entry
        entry = self.entry.entry()
        if kept_as := self.entry.name_to_keep():
            SavedEntry.objects.keep(player, self.board.ruleset.id, kept_as, entry)
        return entry


class BattleForms:
    """The whole set-up page."""

    def __init__(
        self, board: Board, player: Player | None, data: QueryDict | None, wanted: dict[str, Any]
    ) -> None:
        """`wanted` preselects the first seat's entry, as "Fight" in the builder does.

        With "against": "friend", the other seats start as invitations, and not as bots.
        """
        self.board = board
        counts = board.ruleset.game.seat_counts
        rival = "friend" if wanted.get("against") == "friend" else "easy"
        self.seats = [SeatForms(board, 0, player, data, who="me", wanted=wanted)] + [
            SeatForms(board, number, player, data, who=rival if number < counts.start else "")
            for number in range(1, counts[-1])
        ]
        defaults = msgspec.structs.asdict(board.ruleset.game.house_rules_type())
        self.house_rules = board.house_rules_form(
            data,
            prefix="rules",
            initial=defaults | self._suggested_rules(player, wanted),
            use_required_attribute=False,
        )
        self.clock = ClockForm(data)

    def is_valid(self) -> bool:
        parts: Iterable[Any] = [*self.seats, self.house_rules, self.clock]
        return all([part.is_valid() for part in parts])  # noqa: C419  (Each must find its errors.)

    @transaction.atomic
    def save(self, host: Player) -> Battle:
        """Raises `BadSetup`, and then nothing is saved."""
        ruleset = self.board.ruleset
        for seat in [seat for seat in self.seats if seat.who == "me"][1:]:
            seat.sitter.cleaned_data["who"] = "local"  # Only the first "Me" names the player.
        return lobby.open_battle(
            ruleset,
            [seat.take(host) for seat in self.seats if seat.who],
            host=host,
            house_rules=msgspec.convert(
                self.house_rules.cleaned_data, ruleset.game.house_rules_type
            ),
            turn_clock=self.clock.cleaned_data["turn_clock"],
        )

    def _suggested_rules(self, player: Player | None, wanted: dict[str, Any]) -> dict[str, Any]:
        chosen = self.board.entry_form(wanted, player=player, seat=0)
        if wanted and chosen.is_valid():
            return self.board.suggested_house_rules(chosen.entry())
        return {}


def house_rules_in_words(board: Board, house_rules: Any) -> list[tuple[str, str]]:
    """Each house rule's name and value, as the set-up form put them."""
    described = []
    for name, field in board.house_rules_form().fields.items():
        value = getattr(house_rules, name)
        if isinstance(value, bool) or value is None:
            words = "On" if value else "Off"
        else:
            choices = {str(key): label for key, label in getattr(field, "choices", ())}
            words = choices.get(str(value), str(value))
        described.append((str(field.label or forms.utils.pretty_name(name)), words))
    return described
