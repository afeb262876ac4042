"""A battle as one viewer's pages show it. Each part is worked out only if a template asks."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

import msgspec
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince

from armybuilder.models import Player
from armybuilder.rules.armies.format_codes import code_of
from armybuilder.rules.armies.formats import Format
from battles import lobby, play
from battles.boards import BOARDS
from battles.boards.base import Board
from battles.engine.match import Position
from battles.forms.setup import house_rules_in_words
from battles.forms.table import OrdersOffer, PreferencesForm
from battles.lessons.catalogue import lessons
from battles.lessons.progress import LessonPage
from battles.models import Battle, Seat
from battles.table import cheers
from battles.table.cautions import Cautions, cautions_for
from battles.table.ending import Ending
from battles.table.viewers import page_frame, parts_version

AWAY_FOR_LONG = timedelta(minutes=10)  # With no clock, this is what makes a battle slow.


def version_of(battle: Battle) -> str:
    """For `status/`: changes with each move, and whenever the seats or the clock do."""
    seats = "".join("o" if seat.is_open else "b" if seat.bot else "p" for seat in battle.seating)
    return f"{battle.number}{seats}{battle.out_of_time:d}{battle.standing_rematch is not None:d}"


@dataclass
class About:
    """What a battle was set up with, and what in it the viewer should not eat."""

    battle: Battle
    player: Player | None = None

    @property
    def board(self) -> Board:
        return BOARDS[self.battle.game_id]

    @cached_property
    def rulebook(self) -> str:
        return reverse("battles:rulebook", args=[self.battle.game_id])

    @property
    def stylesheet(self) -> str:
        return f"games/{self.battle.game_id}/table.css"

    @property
    def art_templates(self) -> list[str]:
        """The first that exists is included."""
        return [f"games/{self.battle.game_id}/art.html", "battles/no_art.html"]

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        return house_rules_in_words(self.board, self.battle.typed_house_rules)

    @property
    def format(self) -> Format | None:
        return self.board.format(self.battle.typed_house_rules)

    @property
    def format_code(self) -> str:
        return code_of(self.format) if self.format else ""

    @property
    def turn_clock(self) -> str:
        clock, now = self.battle.turn_clock, timezone.now()
        return timesince(now, now + clock) if clock else "Off"

    @cached_property
    def cautions(self) -> Cautions:
        return cautions_for(self.battle, self.player)

    @property
    def seats_and_roles(self) -> list[tuple[Seat, str]]:
        return [(seat, self.board.role(seat.number)) for seat in self.battle.seating]

    @property
    def public_seats(self) -> list[tuple[Seat, str]]:
        """One of each role that anyone may take."""
        offered = (each for each in self.seats_and_roles if each[0].is_open and each[0].is_public)
        return list({role: (seat, role) for seat, role in offered}.values())

    @property
    def advice(self) -> str:
        """For whoever is about to choose an entry."""
        taken = (seat for seat in self.battle.seating if not seat.is_open)
        return self.board.entry_advice([(seat.name, seat.typed_entry) for seat in taken])

    @property
    def has_problems(self) -> bool:
        return any(entry["problems"] for entry in self.entries)

    @cached_property
    def entries(self) -> list[dict[str, Any]]:
        rules = self.battle.typed_house_rules
        return [
            {
                "seat": seat,
                "role": self.board.role(seat.number),
                "summary": self.board.describe_entry(self.board.as_played(seat.typed_entry, rules)),
                "problems": self.board.entry_problems(seat.typed_entry, rules),
            }
            for seat in self.battle.seating
            if not seat.is_open
        ]


@dataclass
class TablePage(About):
    """The parts of the table that the server draws, and the frame that it starts from."""

    @property
    def frame(self) -> Any:
        if not self.battle.number:
            return None
        return msgspec.json.decode(page_frame(self.battle, self.player, self.cautions))

    @cached_property
    def lesson(self) -> LessonPage | None:
        """Only for the learner. Anyone else watches a battle like any other."""
        lesson = lessons().get(self.battle.lesson)
        return LessonPage(lesson, self.battle) if lesson and self.own_seats else None

    @property
    def offers_hints(self) -> bool:
        return self.battle.offers_hints_to(self.player)

    @property
    def parts_version(self) -> str:
        return parts_version(self.battle)

    @property
    def last_seen(self) -> int | None:
        """The last move that the viewer saw, if they are back from an absence."""
        seats = self.own_seats
        if not seats or seats[0].seen_at is None or seats[0].is_present:
            return None
        own_moves = self.battle.moves.filter(seat__in=[seat.number for seat in seats])
        acted = own_moves.values_list("number", flat=True).last() or 0
        return max(acted, *(seat.seen_number for seat in seats))

    @property
    def preference_forms(self) -> list[PreferencesForm]:
        return [PreferencesForm(seat=seat) for seat in self.own_seats]

    @cached_property
    def distant_people(self) -> list[Seat]:
        """Those whom the viewer plays with, on other devices and out of earshot."""
        if self.player is None or not self.own_seats or self.battle.is_real:
            return []
        return self.battle.seats_of_others(self.player)

    @cached_property
    def orders_offer(self) -> OrdersOffer | None:
        """At the start of a slow battle, until the viewer has answered it."""
        if not self.distant_people or self.battle.latest.round > 1 or self.ending:
            return None
        long_ago = timezone.now() - AWAY_FOR_LONG
        is_away = any(seat.seen_at and seat.seen_at < long_ago for seat in self.distant_people)
        if not (self.battle.has_slow_clock or (is_away and not self.battle.turn_clock)):
            return None
        offers = (OrdersOffer(seat) for seat in self.own_seats if not seat.orders)
        return next((offer for offer in offers if offer.visible_fields()), None)

    @property
    def cheer_lines(self) -> dict[str, str]:
        return cheers.LINES

    @property
    def heard_until(self) -> float:
        """What was said since then is news to the viewer."""
        seat = self.own_seats[0]
        return max(
            at.timestamp() for at in (self.battle.created, seat.seen_at, seat.cheered_at) if at
        )

    @cached_property
    def own_seats(self) -> list[Seat]:
        return self.battle.seats_of(self.player)

    @property
    def is_host(self) -> bool:
        return self.battle.is_hosted_by(self.player)

    @property
    def hosts_a_program(self) -> bool:
        return self.is_host and any(seat.is_program for seat in self.battle.seating)

    @cached_property
    def position(self) -> Position[Any]:
        return self.battle.position

    @property
    def claimant(self) -> Seat | None:
        return next((seat for seat in self.own_seats if play.can_claim(self.battle, seat)), None)

    @property
    def stand_in_asker(self) -> Seat | None:
        askers = (seat for seat in self.own_seats if lobby.can_seat_stand_in(self.battle, seat))
        return next(askers, None)

    @property
    def can_call_off(self) -> bool:
        return lobby.can_call_off(self.battle, self.player)

    @cached_property
    def rematch(self) -> "TablePage | None":
        laid = self.battle.standing_rematch
        return TablePage(laid, self.player) if laid else None

    @property
    def replaced_seats(self) -> list[Seat]:
        return [seat for seat in self.own_seats if seat.bot]

    @property
    def entries_to_save(self) -> list[tuple[Seat, str]]:
        game, state = self.battle.game, self.position.state
        offered = (
            (seat, self.board.entry_to_save(game, state, seat.number)) for seat in self.own_seats
        )
        return [(seat, saved[0]) for seat, saved in offered if saved]

    @cached_property
    def ending(self) -> Ending | None:
        outcome = self.position.outcome
        return Ending(self.battle, outcome) if outcome else None

    @property
    def plate_cautions(self) -> Cautions:
        return self.cautions.among(self.ending.meals if self.ending else ())
