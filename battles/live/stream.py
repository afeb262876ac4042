"""The server-sent event stream of one battle.

It says only that the battle has changed, which its address already lets anyone see. So it needs
no Django, and holds neither a thread nor a database connection.
"""

import asyncio
from contextlib import suppress

from a2wsgi.asgi_typing import Receive, Send

from battles.live.hub import Viewer, hub

KEEP_ALIVE_SECONDS = 25  # Proxies drop a connection that is quiet for a minute.
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


async def stream_changes(battle_id: str, receive: Receive, send: Send) -> None:
    async def write(text: str, *, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": text.encode(), "more_body": more})

    with hub.watch(battle_id) as viewer:
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        await write("retry: 1000\n\n")
        hang_up = asyncio.create_task(_dismiss_on_disconnect(viewer, receive))
        try:
            while not viewer.dismissed:
                with suppress(TimeoutError):
                    async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                        await viewer.ready.wait()
                changed = viewer.ready.is_set() and not viewer.dismissed
                viewer.ready.clear()
                await write(f"event: changed\ndata: {viewer.news}\n\n" if changed else ":\n\n")
            await write("", more=False)
        finally:
            hang_up.cancel()


async def _dismiss_on_disconnect(viewer: Viewer, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    viewer.dismiss()
