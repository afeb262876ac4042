"""Hearing of changes that any process made, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import logging
import threading
from typing import Any

import psycopg
from django.db import connection

from battles.live.hub import hub
from battles.storage.changes import CHANNEL, signature

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
STOP_CHECK_SECONDS = 0.5
# A listener sends nothing, so only TCP's probes can tell it that the other end has gone.
KEEP_ALIVE = {"keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}


async def relay_notifications() -> None:
    """Until cancelled. In a thread, since psycopg cannot use Windows' default event loop."""
    stopped = threading.Event()
    try:
        await asyncio.to_thread(_keep_listening, stopped)
    finally:
        stopped.set()


def _keep_listening(stopped: threading.Event) -> None:
    complaint = None
    while not stopped.is_set():
        try:
            with _connect() as listener:
                listener.execute(f"LISTEN {CHANNEL}")
                if complaint:
                    logger.warning("The database's notifications are back.")
                    complaint = None
                hub.call(hub.publish_to_all)  # Whatever was said while nobody listened is lost.
                while not stopped.is_set():
                    for notification in listener.notifies(timeout=STOP_CHECK_SECONDS):
                        _relay(notification.payload)
        except Exception as error:  # Whatever it is, tables stand still without this thread.
            previous, complaint = complaint, " ".join(f"{type(error).__name__}: {error}".split())
            if complaint != previous:
                logger.warning("Lost the database's notifications; trying again. %s", complaint)
            stopped.wait(RETRY_SECONDS)


def _relay(payload: str) -> None:
    battle_id, _, signed_news = payload.partition(" ")
    news, _, sender = signed_news.partition(" ")
    if sender != signature():
        hub.call(hub.publish, battle_id, news)


def _connect() -> psycopg.Connection[Any]:
    own = {"autocommit": True, "application_name": "warmunchies listener"}
    parameters: dict[str, Any] = {**KEEP_ALIVE, **connection.get_connection_params(), **own}
    return psycopg.connect(**parameters)
