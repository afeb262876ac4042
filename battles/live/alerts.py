"""Sending alerts every few seconds, in a process of their own, where they hold up no move."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from itertools import chain
from typing import Any

from django import db
from django.dispatch import receiver

from battles.alerts.due import Alert, claim_due
from battles.alerts.rounds import alerts_of_round
from battles.live.database import read
from battles.live.process_pools import alert_pool, run_in
from battles.models import Subscription
from battles.nights.models import Night, Pairing
from battles.nights.signals import round_paired

logger = logging.getLogger(__name__)

EVERY_SECONDS = 5

# Those that cannot be read from a battle. Any thread may add to it.
waiting: deque[Alert] = deque(maxlen=10_000)


@receiver(round_paired)
def _note_round(night: Night, pairings: Sequence[Pairing], **kwargs: Any) -> None:
    waiting.extend(alerts_of_round(night, pairings))


async def keep_sending() -> None:
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        given = [waiting.popleft() for _ in range(len(waiting))]
        try:
            if await read(Subscription.objects.exists):  # Or the process is never started.
                await run_in(alert_pool, send, given)
        except db.Error:
            pass  # Pages report an outage, and what is due stays due.
        except Exception:
            logger.exception("Alerts could not be sent.")


def send(given: list[Alert]) -> None:
    from battles.alerts.posting import post_all  # Slow to import, and of no use to the server.

    db.close_old_connections()
    post_all(chain(given, claim_due()))
