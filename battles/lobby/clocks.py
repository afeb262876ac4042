"""Who is at the table, when their clocks start, and the bots that stand in for the absent."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from battles import play
from battles.engine.contract import IllegalAction
from battles.models import Battle, Seat
from battles.storage.changes import announce


def note_presence(battle: Battle, seats: Sequence[Seat], seen: int) -> None:
    """A player has the table in view, and has seen this far."""
    is_news = not seats[0].is_present and any(
        seat.player_id and seat not in seats for seat in battle.seating
    )
    agree(battle, seats)
    now = timezone.now()
    for seat in seats:
        present = battle.seating[seat.number]
        present.seen_at, present.seen_number = now, seen
        # A seat that its player has just left is not touched.
        own = battle.seats.filter(pk=seat.pk, player=seat.player_id)
        own.update(seen_at=now, seen_number=seen)
    if is_news:
        announce(battle)


def agree(battle: Battle, seats: Sequence[Seat]) -> None:
    """Coming to a rematch starts a player's clock, though they may still decline it."""
    if all(seat.has_agreed for seat in seats):
        return
    with transaction.atomic():
        battle.lock()
        for seat in (battle.seating[seat.number] for seat in seats):
            if not seat.has_agreed:
                seat.has_agreed = True
                seat.save(update_fields=["has_agreed"])
                _restart_clock(battle, seat)


def can_seat_stand_in(battle: Battle, asker: Seat) -> bool:
    is_waiting = battle.out_of_time and asker.number != battle.waiting_on
    return is_waiting and play.is_in_play(battle, asker)


@transaction.atomic
def seat_stand_in(battle: Battle, asker: Seat) -> None:
    """Let a bot play for the seat whose clock has run out, until its player is back."""
    battle.lock()
    late = battle.waiting_seat
    if late is None or not can_seat_stand_in(battle, battle.seating[asker.number]):
        raise IllegalAction("A bot can stand in only for a player whose clock has run out.")
    _seat_easy_bot(battle, late)


@transaction.atomic
def stand_in_for_program(battle: Battle, seat: Seat) -> None:
    """Let a bot play for a program, until the program next sends an action."""
    battle.lock()
    _seat_easy_bot(battle, battle.seating[seat.number])


@transaction.atomic
def take_seat_back(battle: Battle, seat: Seat) -> None:
    battle.lock()
    seat = battle.seating[seat.number]
    if seat.has_stand_in:
        seat.bot = ""
        seat.save(update_fields=["bot"])
        _restart_clock(battle, seat)
        announce(battle)


def _seat_easy_bot(battle: Battle, seat: Seat) -> None:
    seat.bot = "easy"
    seat.save(update_fields=["bot"])
    announce(battle)


def _restart_clock(battle: Battle, seat: Seat) -> None:
    if battle.waiting_on == seat.number:
        battle.waiting_since = timezone.now()
        battle.save(update_fields=["waiting_since"])
