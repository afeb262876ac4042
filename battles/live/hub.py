"""Passing news of battles to the rooms, streams and bots of one server process."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from django.dispatch import receiver

from battles.live.rooms import rooms
from battles.live.snapshots import Snapshot
from battles.models import Battle
from battles.storage.changes import CHANGED, battle_changed, bot_is_due
from battles.storage.saving import Decision


class Listener(Protocol):
    seats: list[int]

    def hear(self, news: str) -> None: ...

    def dismiss(self) -> None: ...


class Hub:
    """Only `call` may be used off the event loop."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.summon_bot: Callable[[str], None] = lambda battle_id: None
        self._listeners: dict[str, set[Listener]] = {}

    def call(self, function: Callable[..., None], *arguments: Any) -> None:
        """Run a function on the loop. Outside a server there is nobody to tell."""
        if loop := self.loop:
            loop.call_soon_threadsafe(function, *arguments)

    @contextmanager
    def listening(self, battle_id: str, listener: Listener) -> Iterator[None]:
        listeners = self._listeners.setdefault(battle_id, set())
        listeners.add(listener)
        try:
            yield
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._listeners[battle_id]

    async def play(
        self, battle_id: str, decide: Callable[[Battle], Decision], seen: int
    ) -> Snapshot:
        """Commit a move through its room, and only then pass it on."""
        after = await rooms[battle_id].play(decide, at_least=seen)
        battle = after.battle
        self.publish(battle_id, str(battle.number), mover=battle.latest.seat)
        if battle.waiting_seat and battle.waiting_seat.bot:
            self.summon_bot(battle_id)
        return after

    def publish(self, battle_id: str, news: str, mover: int | None = None) -> None:
        """Opponents hear first, then spectators, and last whoever knows already."""
        rooms.tell(battle_id, news)
        listeners = self._listeners.get(battle_id, ())
        for listener in sorted(listeners, key=lambda each: (mover in each.seats, not each.seats)):
            listener.hear(news)

    def publish_to_all(self) -> None:
        rooms.drop(idle_for=0)
        for battle_id in self._listeners:
            self.publish(battle_id, CHANGED)

    def dismiss_all(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.dismiss()


hub = Hub()


@receiver(battle_changed)
def _publish(battle_id: str, news: str, **kwargs: Any) -> None:
    hub.call(hub.publish, battle_id, news)


@receiver(bot_is_due)
def _start_bot(battle_id: str, **kwargs: Any) -> None:
    hub.call(rooms.tell, battle_id, CHANGED)  # This can arrive before the news of its cause.
    hub.call(hub.summon_bot, battle_id)
