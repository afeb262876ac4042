"""Which alerts are due. They are read from the battles afterwards, so a move does nothing for them.

Something is news to a player if it happened after they last had its table in view, and after the
last thing that they were alerted to there.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import (
    Case,
    DateTimeField,
    DurationField,
    Exists,
    F,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.db.models.functions import Cast, Coalesce, Greatest
from django.utils import timezone

from battles.models import Battle, Seat, Subscription
from battles.models.seat import PRESENT_FOR

STALE_AFTER = timedelta(days=1)
SETTLED_AFTER = timedelta(seconds=10)  # Time for a page to open, or a move to be undone.
WARN_AT = 0.75  # Of the turn clock.


class Alert(NamedTuple):
    player_id: int
    title: str
    body: str
    path: str  # The page that it opens. It replaces an earlier alert for the same one.


def claim_due() -> Iterator[Alert]:
    """At most one for each player at a table. Of several workers, only one gets it."""
    now = timezone.now()
    news: dict[tuple[str, int], dict[str, datetime]] = defaultdict(dict)
    for row in _seats_with_news(now):
        for kind, latest in _latest_times(now).items():
            if row[kind] and row["known"] < row[kind] <= latest:
                news[row["battle"], row["player"]][kind] = row[kind]

    for (battle_id, player_id), times in news.items():
        newest = max(times.values())
        seats = Seat.objects.filter(battle=battle_id, player=player_id)
        if seats.filter(Q(alerted_to=None) | Q(alerted_to__lt=newest)).update(alerted_to=newest):
            with suppress(Battle.DoesNotExist):
                if alert := _worded(Battle.objects.load(battle_id), player_id, set(times)):
                    yield alert


def _latest_times(now: datetime) -> dict[str, datetime]:
    """By when each kind of thing must have happened, to be told now."""
    return {"turn": now - SETTLED_AFTER, "arrival": now - SETTLED_AFTER, "warning": now}


def _seats_with_news(now: datetime) -> QuerySet[Any, Any]:
    others = Seat.objects.filter(battle=OuterRef("battle")).exclude(player=OuterRef("player"))
    people = others.filter(player__isnull=False)
    is_to_play, began = Q(battle__waiting_on=F("number")), F("battle__waiting_since")
    until_warning = Cast(F("battle__turn_clock") * WARN_AT, DurationField())
    oldest = Value(now - STALE_AFTER)
    is_news = Q()
    for kind, latest in _latest_times(now).items():
        is_news |= Q(**{f"{kind}__gt": F("known"), f"{kind}__lte": latest})
    return (
        Seat.objects.filter(
            Exists(people) | Exists(others.exclude(token="")),  # A bot can wait for ever.
            player__in=Subscription.objects.values("device__player"),
            battle__status__in=[Battle.Status.LOBBY, Battle.Status.PLAYING],
            battle__table=Battle.Table.ONLINE,
            bot="",
            has_left=False,
        )
        .exclude(seen_at__gt=now - PRESENT_FOR)
        .annotate(
            known=Greatest(Coalesce("seen_at", oldest), Coalesce("alerted_to", oldest), oldest),
            turn=Case(When(is_to_play, then=began)),
            warning=Case(
                When(is_to_play & Q(has_agreed=True), then=began + until_warning),
                output_field=DateTimeField(),
            ),
            arrival=Subquery(
                people.exclude(taken_at=None).order_by("-taken_at").values("taken_at")[:1]
            ),
        )
        .filter(is_news)
        .values("battle", "player", "known", "turn", "warning", "arrival")
    )


def _worded(battle: Battle, player_id: int, kinds: set[str]) -> Alert | None:
    seat, titles = battle.waiting_seat, []
    arrivals = [s for s in battle.seating if s.taken_at and s.player_id not in (None, player_id)]
    if "arrival" in kinds and arrivals:
        titles.append(f"{max(arrivals, key=lambda s: s.taken_at or 0).name} has taken a seat.")
    if seat and seat.player_id == player_id:
        if "warning" in kinds:
            titles.append(f"Your clock {'has run' if battle.out_of_time else 'is nearly'} out.")
        elif "turn" in kinds and battle.latest.seat != seat.number:  # Or they led up to it.
            titles.append("Your turn!")
    if not titles:
        return None
    return Alert(player_id, " ".join(titles), str(battle), battle.get_absolute_url())
