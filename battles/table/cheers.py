"""All that one player can say to another. There is no free chat, since children play."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from msgspec import Struct

from battles.models import Battle, Seat
from battles.storage.changes import announce

CHEERS = {
    "luck": "Good luck!",
    "nice": "Nice move!",
    "ouch": "Oh, crumbs!",
    "thanks": "Good game!",
}
TAUNTS = {
    "toast": "You are toast!",
    "tasty": "Your army looks delicious.",
    "cake": "Piece of cake.",
    "seconds": "Any seconds?",
}
LINES = CHEERS | TAUNTS
PAUSE = timedelta(seconds=5)  # Between one seat's cheers.


class Cheer(Struct):
    text: str
    at: float  # In seconds since 1970.


def last_cheer(seat: Seat) -> Cheer | None:
    if seat.cheered_at and seat.cheer in LINES:
        return Cheer(LINES[seat.cheer], seat.cheered_at.timestamp())
    return None


def say(battle: Battle, seat: Seat, line: str) -> bool:
    """False if it comes too soon. It takes no lock, so cannot make a move stale."""
    now = timezone.now()
    rested = battle.seats.filter(Q(cheered_at=None) | Q(cheered_at__lte=now - PAUSE), pk=seat.pk)
    if is_said := bool(rested.update(cheer=line, cheered_at=now)):
        announce(battle)
    return is_said
