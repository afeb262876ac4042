"""Requests to the ASGI application, with no server, and with a stand-in for Django behind it."""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import wraps
from urllib.parse import urlencode

from asgiref.sync import async_to_sync, sync_to_async

from armybuilder.site.uploads import WholeBodies
from battles.live.application import LiveApplication
from battles.live.shortcuts import Shortcuts
from tests.battles.tables import address, easy_action

LEFT_TO_DJANGO = 599
CSRF = "c" * 32


async def _django(scope, receive, send):
    await send({"type": "http.response.start", "status": LEFT_TO_DJANGO, "headers": []})
    await send({"type": "http.response.body", "body": (await receive())["body"]})


application = LiveApplication(WholeBodies(Shortcuts(_django)))


def on_the_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        async def limited():
            async with asyncio.timeout(60):
                await test(*arguments, **fixtures)

        async_to_sync(limited)()

    return run


def off_the_loop(function, *arguments, **options):
    return sync_to_async(function)(*arguments, **options)


class Call:
    def __init__(self, method, path, headers=(), body=b""):
        sent = {"host": "localhost", **dict(headers)}
        scope = {"type": "http", "method": method, "path": path, "scheme": "http"}
        scope["headers"] = [(name.encode(), value.encode()) for name, value in sent.items()]
        self.incoming, self.chunks = asyncio.Queue(), asyncio.Queue(1)  # Then `send` has to wait.
        self.incoming.put_nowait({"type": "http.request", "body": body})
        self.started, self.unread = asyncio.Event(), []
        self.task = asyncio.create_task(application(scope, self.incoming.get, self._send))

    async def _send(self, message):
        if "status" in message:
            self.status, self.headers = message["status"], dict(message["headers"])
            self.started.set()
        else:
            await self.chunks.put(message["body"])

    async def answered(self):
        await self.task
        self.body = await self.chunks.get()
        return self

    async def event(self):
        """The data of the next event, or None at the end of the stream."""
        while not self.unread:
            if not (chunk := await self.chunks.get()):
                return None
            lines = chunk.splitlines()
            self.unread = [line[6:] for line in lines if line.startswith(b"data: ")]
        return json.loads(self.unread.pop(0) or '""')


@asynccontextmanager
async def stream(path, headers=()):
    call = Call("GET", path, headers)
    await call.started.wait()
    try:
        yield call
    finally:
        call.task.cancel()
        await asyncio.wait([call.task])


def cookies(guest):
    return {"cookie": f"guest={guest.player.key}; csrftoken={CSRF}"}


def page_action(guest, battle, headers=(), **fields):
    sent = {"seen": battle.number, "action": easy_action(battle), **fields}
    form = {"content-type": "application/x-www-form-urlencoded", "x-csrftoken": CSRF}
    headers = cookies(guest) | form | dict(headers)
    return Call("POST", address("act", battle), headers, urlencode(sent).encode()).answered()


def bearer(seat):
    return {"authorization": f"Bearer {seat.token}"}


def program_action(battle, seat=None):
    body = f'{{"number": {battle.number}, "action": {easy_action(battle)}}}'.encode()
    path = f"/api/v1/battles/{battle.pk}/actions"
    return Call("POST", path, bearer(seat or battle.waiting_seat), body).answered()
