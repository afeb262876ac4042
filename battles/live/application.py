"""The ASGI application: event streams and bots on the loop, and Django for everything else."""

import asyncio
import re
import signal
from types import FrameType
from typing import Any

from a2wsgi.asgi_typing import ASGIApp, Receive, Scope, Send
from django.db import connection

from battles.live import process_pools
from battles.live.bots import BotRunner
from battles.live.hub import hub
from battles.live.stream import stream_changes

EVENTS_PATH = re.compile(r"/battles/([\w-]{1,40})/events/")


class LiveApplication:
    def __init__(self, django: ASGIApp) -> None:
        self.django = django

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http" and (events := EVENTS_PATH.fullmatch(scope["path"])):
            await stream_changes(events[1], receive, send)
        else:
            await self.django(scope, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        bots = BotRunner()
        hub.loop, hub.summon_bot = asyncio.get_running_loop(), bots.summon
        relay = None
        if connection.vendor == "postgresql":
            from battles.live.postgres import relay_notifications  # psycopg is an extra.

            relay = asyncio.create_task(relay_notifications())
        await bots.resume()
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            _end_streams_on(stop_signal)
        # An orphan would keep the port.
        process_pools.when_orphaned(lambda: signal.raise_signal(signal.SIGTERM))
        await send({"type": "lifespan.startup.complete"})

        await receive()
        hub.loop = None
        if relay:
            relay.cancel()
        bots.stop()
        process_pools.shut_down()
        await send({"type": "lifespan.shutdown.complete"})


def _end_streams_on(stop_signal: signal.Signals) -> None:
    """The server waits for open responses before it stops, and a stream never ends by itself."""
    stop_server: Any = signal.getsignal(stop_signal)

    def stop(number: int, frame: FrameType | None) -> None:
        hub.call(hub.dismiss_all)
        stop_server(number, frame)

    if callable(stop_server):
        signal.signal(stop_signal, stop)
