"""The ASGI application: streams and bots on the loop, and `django` for everything else."""

import asyncio
import re
import signal
from types import FrameType
from typing import Any

from a2wsgi.asgi_typing import ASGIApp, Receive, Scope, Send
from django.db import connection

from battles.live import alerts, controls, process_pools
from battles.live.bots import BotRunner
from battles.live.http import Request, routed
from battles.live.hub import hub
from battles.live.rooms import rooms
from battles.live.streams import ChangeStream, PageStream, ProgramStream, Stream

STREAMS: dict[re.Pattern[str], type[Stream]] = {
    re.compile(r"GET /battles/([\w-]{1,40})/frames/"): PageStream,
    re.compile(r"GET /api/v1/battles/([\w-]{1,40})/frames"): ProgramStream,
    re.compile(r"\w+ /battles/([\w-]{1,40})/events/"): ChangeStream,
}


class LiveApplication:
    def __init__(self, django: ASGIApp) -> None:
        self.django = django

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(receive, send)
        if scope["type"] == "http" and (found := routed(STREAMS, scope)):
            stream, battle_id = found
            if await stream(Request(scope), battle_id).serve(receive, send):
                return None
        return await self.django(scope, receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        bots = BotRunner()
        hub.loop, hub.summon_bot = asyncio.get_running_loop(), bots.summon
        chores = [
            asyncio.create_task(rooms.keep_dropping_idle()),
            asyncio.create_task(alerts.keep_sending()),
        ]
        if connection.vendor == "postgresql":
            from battles.live.postgres import relay_notifications  # psycopg is an extra.

            chores.append(asyncio.create_task(relay_notifications()))
        process_pools.controls_pool().submit(controls.warm_up)
        await bots.resume()
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            _end_streams_on(stop_signal)
        # An orphan would keep the port.
        process_pools.when_orphaned(lambda: signal.raise_signal(signal.SIGTERM))
        await send({"type": "lifespan.startup.complete"})

        await receive()
        hub.loop = None
        for chore in chores:
            chore.cancel()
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
