"""Hearing of changes that any process made, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import logging
from typing import Any

import psycopg
from django.db import connection

from battles.live.hub import CHANNEL, hub

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


async def relay_notifications() -> None:
    parameters: dict[str, Any] = connection.get_connection_params() | {
        "autocommit": True,
        "cursor_factory": None,
        "application_name": "warmunchies listener",
    }
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**parameters) as listener:
                await listener.execute(f"LISTEN {CHANNEL}")
                hub.publish_to_all()  # Whatever was said while nobody listened is lost.
                async for notification in listener.notifies():
                    battle_id, _, news = notification.payload.partition(" ")
                    hub.publish(battle_id, news)
        except psycopg.OperationalError as error:
            logger.warning("Lost the database's notifications; trying again: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
