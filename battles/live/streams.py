"""Server-sent events. An open stream holds no thread, no database connection and no room.

Nothing is queued for a reader: a stream notes that there is news, and fetches what to send once
the last has gone. So a slow reader falls behind alone, and costs no more memory than a quick one.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from datetime import datetime
from typing import Any

import msgspec
from a2wsgi.asgi_typing import Receive, Send
from django import db
from django.utils import timezone

from armybuilder.models import Player
from battles.api.frames import past_program_frame
from battles.api.tokens import seat_of
from battles.live.database import read
from battles.live.http import FOR_DJANGO, NotHere, Request
from battles.live.hub import hub
from battles.live.rooms import rooms
from battles.live.snapshots import Snapshot
from battles.models import Battle, Move, Seat
from battles.models.seat import PRESENT_FOR
from battles.storage.changes import CHANGED, SEEN
from battles.table.cautions import is_served
from battles.table.viewers import table_status

KEEP_ALIVE_SECONDS = 25  # Proxies drop a connection that is quiet for a minute.
RETRY_SECONDS = 1
MISSED_FRAMES_AT_ONCE = 10
HEADERS = (
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
)


class Stream(ABC):
    def __init__(self, request: Request, battle_id: str) -> None:
        self.request, self.battle_id = request, battle_id
        self.seats: list[int] = []
        self._woken = asyncio.Event()
        self._due: float | None = None  # When next to ask for `events`.
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0.0
        self._is_dismissed = False

    async def open(self) -> bytes:
        """The first events. Raises if the request is one for Django to refuse."""
        rooms.tell(self.battle_id, CHANGED)  # A command may have changed it, and told nobody.
        return await self.events()

    @abstractmethod
    async def events(self) -> bytes:
        """What the reader has yet to be sent, if anything."""

    def hear(self, news: str) -> None:
        self.look_again(after=0)

    def look_again(self, *, after: float) -> None:
        due = time.monotonic() + after
        self._due = due if self._due is None else min(self._due, due)
        if not after:
            self._woken.set()

    def dismiss(self) -> None:
        self._is_dismissed = True
        self._woken.set()

    async def serve(self, receive: Receive, send: Send) -> bool:
        """Until either end leaves. False, with nothing sent, if Django should answer instead."""
        with hub.listening(self.battle_id, self):
            if not await self._begin(send):
                return False
            hang_up = asyncio.create_task(self._dismiss_on_disconnect(receive))
            try:
                while not self._is_dismissed:
                    await self._send_next(send)
                await send({"type": "http.response.body", "body": b""})
            finally:
                hang_up.cancel()
                self._cancel_alarm()
        return True

    async def _begin(self, send: Send) -> bool:
        try:
            headers = self.request.security_headers() + HEADERS
            first = await self.open()
        except FOR_DJANGO:
            return False
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await _write(send, b"retry: %d\n\n%b" % (RETRY_SECONDS * 1000, first))
        return True

    async def _send_next(self, send: Send) -> None:
        if not self._woken.is_set():
            await self._wait()
        self._woken.clear()
        if self._due is None or self._due > time.monotonic():
            return await _write(send, b":\n\n")
        self._due = None
        try:
            events = await self.events()
        except db.Error:
            return self.look_again(after=RETRY_SECONDS)
        except FOR_DJANGO:
            return self.dismiss()  # The reader connects again, and Django says why not.
        return await _write(send, events)

    async def _wait(self) -> None:
        """An alarm from an earlier wait is left set, as ringing early only sends a keep-alive."""
        now = time.monotonic()
        until = now + KEEP_ALIVE_SECONDS
        if self._due is not None:
            until = min(until, self._due + 0.01)  # Timers can fire early.
        if self._alarm is None or until < self._alarm_at:
            self._cancel_alarm()
            self._alarm = asyncio.get_running_loop().call_later(until - now, self._ring)
            self._alarm_at = until
        await self._woken.wait()

    def _ring(self) -> None:
        self._alarm = None
        self._woken.set()

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def _dismiss_on_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.dismiss()


async def _write(send: Send, events: bytes) -> None:
    if events:
        await send({"type": "http.response.body", "body": events, "more_body": True})


def _frame_event(number: int, frame: bytes) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (number, frame)


class ChangeStream(Stream):
    """`events/` says only that the battle has changed: to which number, if that is all."""

    _news: str | None = None

    async def open(self) -> bytes:
        return b""

    def hear(self, news: str) -> None:
        if news == SEEN:
            return
        if self._news != CHANGED:  # That means "fetch, whatever you have", so it must stand.
            self._news = news
        super().hear(news)

    async def events(self) -> bytes:
        news, self._news = self._news, None
        return f"event: changed\ndata: {news}\n\n".encode()


class FrameStream(Stream):
    sent: int | None = None  # The number of the last frame.

    def hear(self, news: str) -> None:
        if news != str(self.sent):
            super().hear(news)


class ProgramStream(FrameStream):
    """Every frame, in order, from the latest or from where the reader left off."""

    async def open(self) -> bytes:
        if last_id := self.request.header(b"last-event-id"):
            if not (last_id.isascii() and last_id.isdigit() and len(last_id) < 10):
                raise NotHere
            self.sent = int(last_id)
        return await super().open()

    async def events(self) -> bytes:
        now = await rooms[self.battle_id].snapshot()
        number, authorization = now.battle.number, self.request.header(b"authorization")
        seat = seat_of(now.battle, authorization)
        if authorization and seat is None:
            raise NotHere
        self.seats = [seat.number] if seat else []
        if self.sent == number:
            return b""
        if self.sent is not None and self.sent < number - 1:
            last = min(number - 1, self.sent + MISSED_FRAMES_AT_ONCE)
            missed = await read(_past_events, self.battle_id, self.sent + 1, last, seat)
            self.sent = last
            self.look_again(after=0)
            return missed
        self.sent = number
        return _frame_event(number, now.for_program(seat))


def _past_events(battle_id: str, first: int, last: int, seat: Seat | None) -> bytes:
    moves = Move.objects.filter(battle=battle_id, number__range=(first, last))
    return b"".join(_frame_event(move.number, past_program_frame(move, seat)) for move in moves)


# A crowd takes turns at the database, so that players never queue behind it.
_one_spectator_at_a_time = asyncio.Lock()


class PageStream(FrameStream):
    """The latest frame whenever it is new, and the table's status whenever that alone is."""

    _viewer: Player | None = None
    _status: Any = None

    async def open(self) -> bytes:
        self._viewer = await self.request.player()
        rooms.tell(self.battle_id, CHANGED)
        return await self._events_of(await rooms[self.battle_id].snapshot())

    async def events(self) -> bytes:
        now = await rooms[self.battle_id].snapshot()
        if now.battle.seats_of(self._viewer):
            return await self._events_after_checking(now)
        if self._viewer and is_served(now.battle, self._viewer):
            async with _one_spectator_at_a_time:
                return await self._events_after_checking(now)
        return await self._events_of(now)  # Nothing in them is this viewer's own.

    async def _events_after_checking(self, now: Snapshot) -> bytes:
        """The device may have been ended, or the diet changed, since the stream opened."""
        if (viewer := await self.request.player()) != self._viewer:
            raise NotHere
        self._viewer = viewer
        return await self._events_of(now)

    async def _events_of(self, now: Snapshot) -> bytes:
        battle, viewer, events = now.battle, self._viewer, b""
        if battle.number and battle.number != self.sent:
            events = _frame_event(battle.number, now.for_page(viewer, await now.cautions(viewer)))
        status = table_status(battle, viewer)
        lasting = msgspec.structs.replace(status, seconds_left=None), battle.deadline
        if self._status is None or (lasting != self._status and not events):
            events += b"event: table\ndata: %b\n\n" % msgspec.json.encode(status)
        self.sent, self.seats, self._status = battle.number, status.yours, lasting
        if moment := _next_change_by_time(battle):
            self.look_again(after=max(0.01, (moment - timezone.now()).total_seconds()))
        return events


def _next_change_by_time(battle: Battle) -> datetime | None:
    """When the clock runs out, or somebody stops counting as present."""
    moments = [seat.seen_at + PRESENT_FOR for seat in battle.seating if seat.seen_at]
    now = timezone.now()
    return min((at for at in (*moments, battle.deadline) if at and at > now), default=None)
