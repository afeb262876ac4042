"""Battles in use, kept in memory. Only the event loop touches them.

A room is only a cache. The writer saves its move only if the stored number and revision are still
the room's, so a room that has missed some news can be slow, but never wrong.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

from battles import play
from battles.live.database import read
from battles.live.snapshots import Snapshot
from battles.live.writer import writer
from battles.models import Battle
from battles.storage.claims import Claim
from battles.storage.saving import Decision

MOST_ROOMS = 500
IDLE_SECONDS = 10 * 60


class Room:
    def __init__(self, battle_id: str) -> None:
        self.battle_id = battle_id
        self.last_used = time.monotonic()
        self._lock = asyncio.Lock()
        self._snapshot: Snapshot | None = None
        self._has_changed = False
        self._heard_of = 0  # The highest number since it was read.

    def hear(self, news: str) -> None:
        if news.isdigit():
            self._heard_of = max(self._heard_of, int(news))
        else:
            self._has_changed = True

    async def snapshot(self, at_least: int = 0) -> Snapshot:
        """`at_least` is a number that the asker has seen, perhaps through another process."""
        async with self._lock:
            return await self._up_to_date(at_least)

    async def play(self, decide: Callable[[Battle], Decision], at_least: int = 0) -> Snapshot:
        """Commit a move. Raises what `decide` does, or `play.Stale` if the claim fails."""
        async with self._lock:
            before = await self._up_to_date(at_least)
            decision = decide(before.battle)
            is_saved = False
            try:
                is_saved = await writer.save(Claim(decision, before.battle.revision))
            finally:
                self._has_changed |= not is_saved  # After an error, nobody knows.
            if not is_saved:
                raise play.Stale
            battle = before.battle.successor()  # Streams may still be sending the other.
            play.apply(battle, decision)
            return self._keep(Snapshot(battle))

    async def _up_to_date(self, at_least: int) -> Snapshot:
        kept = self._snapshot
        if kept and not self._has_changed and kept.battle.number >= max(self._heard_of, at_least):
            return kept
        self._has_changed, self._heard_of = False, 0
        try:
            return self._keep(Snapshot(await read(_load, self.battle_id)))
        except BaseException:
            self._snapshot = None
            raise

    def _keep(self, snapshot: Snapshot) -> Snapshot:
        if self._snapshot and self._snapshot.battle.number != snapshot.battle.number:
            self._snapshot.abandon()
        self._snapshot = snapshot
        return snapshot


def _load(battle_id: str) -> Battle:
    battle = Battle.objects.load(battle_id)
    if battle.number:
        battle.latest.position_in(battle.game)  # Unpacked here, and not on the loop.
    return battle


class Rooms:
    """The most lately used rooms."""

    def __init__(self) -> None:
        self._rooms: OrderedDict[str, Room] = OrderedDict()

    def __contains__(self, battle_id: str) -> bool:
        return battle_id in self._rooms

    def __getitem__(self, battle_id: str) -> Room:
        room = self._rooms[battle_id] = self._rooms.get(battle_id) or Room(battle_id)
        self._rooms.move_to_end(battle_id)
        room.last_used = time.monotonic()
        if len(self._rooms) > MOST_ROOMS:
            self._rooms.popitem(last=False)
        return room

    def tell(self, battle_id: str, news: str) -> None:
        if room := self._rooms.get(battle_id):
            room.hear(news)

    def drop(self, *, idle_for: float) -> None:
        since = time.monotonic() - idle_for
        for room in [room for room in self._rooms.values() if room.last_used <= since]:
            del self._rooms[room.battle_id]

    async def keep_dropping_idle(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 10)
            self.drop(idle_for=IDLE_SECONDS)


rooms = Rooms()
