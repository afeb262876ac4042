"""Open challenges: battles with a seat that anyone on this server may take."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from armybuilder.models import Player
from battles.engine.contract import BadSetup
from battles.models import Battle, Seat
from battles.models.battle import SLOW_CLOCK
from battles.models.seat import PRESENT_FOR

MOST_POSTED = 5  # By one player at a time.
LISTED_FOR = timedelta(days=14)


def unanswered() -> QuerySet[Battle]:
    public_seats = Seat.objects.filter(is_open=True, is_public=True)
    return Battle.objects.filter(pk__in=public_seats.values("battle")).order_by("-created")


def listed() -> QuerySet[Battle]:
    """A clock of minutes would run out on somebody who has gone, so they must be waiting."""
    now = timezone.now()
    attended = Seat.objects.filter(seen_at__gt=now - PRESENT_FOR, battle__in=unanswered())
    return unanswered().filter(
        Q(turn_clock__gte=SLOW_CLOCK, created__gt=now - LISTED_FOR)
        | Q(pk__in=attended.values("battle"))
    )


def check_may_post(host: Player | None, turn_clock: timedelta | None) -> None:
    if not turn_clock:
        raise BadSetup("An open challenge needs a turn clock, so that nobody is left waiting.")
    if unanswered().filter(host=host).count() >= MOST_POSTED:
        raise BadSetup(f"You have {MOST_POSTED} open challenges already. Withdraw one first.")
