"""Where request threads meet the event loop of one server process."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.dispatch import receiver

from battles.storage.changes import battle_changed, bot_is_due


class Viewer:
    """One open stream. It keeps only the newest news, so a slow reader costs nothing."""

    def __init__(self) -> None:
        self.news = ""
        self.ready = asyncio.Event()
        self.dismissed = False

    def tell(self, news: str) -> None:
        # Blank news means "fetch, whatever you have", so a later number must not replace it.
        if self.news or not self.ready.is_set():
            self.news = news
        self.ready.set()

    def dismiss(self) -> None:
        self.dismissed = True
        self.ready.set()


class Hub:
    """Only `call` may be used off the event loop."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.summon_bot: Callable[[str], None] = lambda battle_id: None
        self._viewers: dict[str, set[Viewer]] = {}

    def call(self, function: Callable[..., None], *arguments: Any) -> None:
        """Run a function on the loop. Outside a server there is nobody to tell."""
        if loop := self.loop:
            loop.call_soon_threadsafe(function, *arguments)

    @contextmanager
    def watch(self, battle_id: str) -> Iterator[Viewer]:
        viewer = Viewer()
        viewers = self._viewers.setdefault(battle_id, set())
        viewers.add(viewer)
        try:
            yield viewer
        finally:
            viewers.remove(viewer)
            if not viewers:
                del self._viewers[battle_id]

    def publish(self, battle_id: str, news: str) -> None:
        for viewer in self._viewers.get(battle_id, ()):
            viewer.tell(news)

    def publish_to_all(self) -> None:
        for battle_id in self._viewers:
            self.publish(battle_id, "")

    def dismiss_all(self) -> None:
        for viewers in self._viewers.values():
            for viewer in viewers:
                viewer.dismiss()


hub = Hub()


@receiver(battle_changed)
def _tell_viewers(battle_id: str, news: str, **kwargs: Any) -> None:
    hub.call(hub.publish, battle_id, news)


@receiver(bot_is_due)
def _start_bot(battle_id: str, **kwargs: Any) -> None:
    hub.call(hub.summon_bot, battle_id)
