"""Telling open pages, and bots, that a battle has changed."""

from functools import partial
from typing import TYPE_CHECKING

from django.db import connection, transaction

from battles.live.hub import CHANNEL, hub

if TYPE_CHECKING:
    from battles.models import Battle


def announce(battle: "Battle", number: int | None = None) -> None:
    """Once the transaction commits, say that the log has reached `number`, or just "changed"."""
    news = str(number or "")
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{battle.pk} {news}"])
    else:
        transaction.on_commit(partial(hub.call, hub.publish, battle.pk, news))
    wake_bot(battle)


def wake_bot(battle: "Battle") -> None:
    """If it is a bot's turn, see that it is thinking. Waking one twice does no harm."""
    if (seat := battle.waiting_seat) and seat.bot:
        transaction.on_commit(partial(hub.call, hub.summon_bot, battle.pk))
