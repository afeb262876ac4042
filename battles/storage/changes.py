"""Saying that a battle has changed, to whichever processes are serving it."""

from functools import partial

from django.db import connection, transaction
from django.dispatch import Signal

from battles.models import Battle

CHANNEL = "warmunchies_battles"  # PostgreSQL's, between processes.

# Both are sent after the commit, with `battle_id`. The first also has `news`: the number that the
# log has reached, or "" for any other change. On PostgreSQL it goes by NOTIFY instead.
battle_changed = Signal()
bot_is_due = Signal()


def announce(battle: Battle, number: int | None = None) -> None:
    """Once the transaction commits, say that the log has reached `number`, or just "changed"."""
    news = str(number or "")
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{battle.pk} {news}"])
    else:
        transaction.on_commit(partial(battle_changed.send, Battle, battle_id=battle.pk, news=news))
    wake_bot(battle)


def wake_bot(battle: Battle) -> None:
    """If it is a bot's turn, see that it is thinking. Waking one twice does no harm."""
    if (seat := battle.waiting_seat) and seat.bot:
        transaction.on_commit(partial(bot_is_due.send, Battle, battle_id=battle.pk))
