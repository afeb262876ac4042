"""Saying that a battle has changed, to whichever processes are serving it."""

import os
import secrets
from functools import partial

from django.db import connection, transaction
from django.dispatch import Signal

from battles.models import Battle

CHANNEL = "warmunchies_battles"  # PostgreSQL's, between processes.

# News is the number that the log has reached, or one of these.
CHANGED = ""
SEEN = "seen"  # A player who was already present has reported in again.

# Both are sent after the commit, with `battle_id`. The first also has `news`, and on PostgreSQL
# goes by NOTIFY instead.
battle_changed = Signal()
bot_is_due = Signal()

_SALT = secrets.token_hex(8)  # Processes on different machines can have the same id.


def signature() -> str:
    """Follows the news of a room's move, which this process passes on without being notified."""
    return f"{_SALT}.{os.getpid()}"


def announce(battle: Battle, news: int | str = CHANGED) -> None:
    """Once the transaction commits, tell the battle's room and streams in every process."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{battle.pk} {news}"])
    else:
        tell = partial(battle_changed.send, Battle, battle_id=battle.pk, news=str(news))
        transaction.on_commit(tell)
    wake_bot(battle)


def wake_bot(battle: Battle) -> None:
    """If it is a bot's turn, see that it is thinking. Waking one twice does no harm."""
    if (seat := battle.waiting_seat) and seat.bot:
        transaction.on_commit(partial(bot_is_due.send, Battle, battle_id=battle.pk))
