"""Setting a battle up: who sits where, with what, and under which rules."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

import msgspec
from django import forms
from django.db import transaction
from django.http import QueryDict

from armybuilder.models import Player
from armybuilder.rules.armies.format_words import caps_of, limit_of
from armybuilder.rules.armies.formats import Format
from armybuilder.rules.limits import MAX_NAME_LENGTH
from battles import lobby
from battles.boards.base import Board
from battles.boards.tabletop.forms import ArmyForm
from battles.engine.battlefield.formats import rules_of
from battles.forms.format_choice import FormatChoice
from battles.models import Battle, SavedEntry, Seat

SITTERS = {
    "me": "Me",
    "friend": "A friend, by link or QR code",
    "anyone": "Anyone, as an open challenge",
    "local": "Someone on this device",
    "easy": "Easy bot",
    "hard": "Hard bot",
    "random": "Random bot",
    "program": "A program, through the API",
}
TURN_CLOCKS = {"": "None", "2": "2 minutes", "10": "10 minutes", "1440": "1 day", "4320": "3 days"}
CHALLENGE_CLOCK = "1440"
INVITED = ("friend", "anyone")  # They choose for themselves, when they sit down.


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
        format: Format | None = None,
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
            prefix=f"entry{number}",
            initial=wanted,
            player=player,
            seat=number,
            format=format,
            **common,
        )

    @property
    def who(self) -> str:
        return str(self.sitter.cleaned_data["who"])

    def is_valid(self) -> bool:
        if not self.sitter.is_valid():
            return False
        return self.who in ("", *INVITED) or self.given_entry is not None or self.entry.is_valid()

    def take(self, player: Player) -> Seat:
        """The seat, still unsaved. The player's name, and an entry to keep, are saved now.

        So take it inside the transaction that may refuse it.
        """
        if self.who == "friend":
            return lobby.open_seat()
        if self.who == "anyone":
            return lobby.public_seat()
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
        """`wanted` preselects a format, and the first seat's entry as "Fight" does.

        With "against": "friend" or "anyone", the other seats start open, and not as bots.
        """
        self.board = board
        kind, counts = board.ruleset.game.house_rules_type, board.ruleset.game.seat_counts
        first = self._first_entry(player, data, wanted)
        rules = msgspec.structs.asdict(kind())
        rules |= {} if first is None else board.suggested_house_rules(first)
        self.format_choice, format = None, None
        if issubclass(board.entry_form, ArmyForm):
            code = (data or QueryDict()).get("rules-format") or wanted.get("format", "")
            self.format_choice = choice = FormatChoice(
                board.entry_form.ruleset, code, first, wanted
            )
            rules |= rules_of(choice.format, kind) | {"format": choice.code}
            # A program that posts no format gets the samples that it names, as they are.
            format = choice.format if code or data is None else None
        rival = wanted["against"] if wanted.get("against") in INVITED else "easy"
        whos = ["me", *[rival] * (counts.start - 1), *[""] * (counts[-1] - counts.start)]
        # No sample has prices, so by price the other seat starts with the same army.
        theirs = wanted if format and format.costing == "price" else None
        self.seats = [
            SeatForms(
                board, n, player, data, who=who, wanted=theirs if n else wanted, format=format
            )
            for n, who in enumerate(whos)
        ]
        self.house_rules = board.house_rules_form(
            data, prefix="rules", initial=rules, use_required_attribute=False
        )
        self.is_challenge = rival == "anyone"
        self.clock = ClockForm(
            data, initial={"turn_clock": CHALLENGE_CLOCK if self.is_challenge else ""}
        )

    def is_valid(self) -> bool:
        parts: Iterable[Any] = [*self.seats, self.house_rules, self.clock]
        valid = [part.is_valid() for part in parts]  # Each must find its errors.
        return all(valid) and not (self.format_choice and self.format_choice.refusal)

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
            house_rules=self.chosen_rules(),
            turn_clock=self.clock.cleaned_data["turn_clock"],
        )

    def chosen_rules(self) -> Any:
        rules = {**self.house_rules.initial, **self.house_rules.cleaned_data}
        return msgspec.convert(rules, self.board.ruleset.game.house_rules_type)

    def _first_entry(
        self, player: Player | None, data: QueryDict | None, wanted: dict[str, Any]
    ) -> Any:
        """As posted, or else as the address asks; None if neither gives one."""
        prefix = "entry0" if data else None
        chosen = self.board.entry_form(data or wanted, prefix=prefix, player=player, seat=0)
        return chosen.entry() if (data or wanted) and chosen.is_valid() else None


def house_rules_in_words(board: Board, house_rules: Any) -> list[tuple[str, str]]:
    """Each house rule's name and value, as the set-up form put them."""
    described = []
    if format := board.format(house_rules):
        described += [("Format", format.title), ("Limit", limit_of(format))]
        described += [("Cap", cap) for cap in caps_of(format)]
    for name, field in board.house_rules_form().fields.items():
        if field.widget.is_hidden:
            continue
        value = getattr(house_rules, name)
        if isinstance(value, bool) or value is None:
            words = "On" if value else "Off"
        else:
            choices = {str(key): label for key, label in getattr(field, "choices", ())}
            words = choices.get(str(value), str(value))
        described.append((str(field.label or forms.utils.pretty_name(name)), words))
    return described
