"""One thread that saves the rooms' moves. Those that are waiting share a commit."""

import asyncio
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from django.db import connection

from battles.models import Battle
from battles.storage.changes import CHANGED, battle_changed
from battles.storage.claims import Claim, save_together

MOST_IN_A_COMMIT = 40  # Older SQLites take 999 values in a statement.


class Waiting(NamedTuple):
    claim: Claim
    saved: asyncio.Future[bool]


class Writer:
    """Only `_keep_writing` and `_write` run off the event loop."""

    def __init__(self) -> None:
        self._waiting: list[Waiting] = []
        self._is_busy = False
        self._batches: SimpleQueue[list[Waiting]] = SimpleQueue()
        self._thread: Thread | None = None

    def save(self, claim: Claim) -> asyncio.Future[bool]:
        """True once it is committed, and False if the battle had changed."""
        loop = asyncio.get_running_loop()
        self._waiting.append(Waiting(claim, saved := loop.create_future()))
        if not self._is_busy:
            self._is_busy = True
            loop.call_soon(self._next_batch)
        return saved

    def _next_batch(self) -> None:
        if batch := self._waiting[:MOST_IN_A_COMMIT]:
            del self._waiting[:MOST_IN_A_COMMIT]
            self._hand_over(batch)
        self._is_busy = bool(batch)

    def _hand_over(self, batch: list[Waiting]) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._keep_writing, name="writer", daemon=True)
            self._thread.start()
        self._batches.put(batch)

    def _keep_writing(self) -> None:
        while True:
            self._write(self._batches.get())

    def _write(self, batch: list[Waiting]) -> None:
        results = commit([each.claim for each in batch])
        batch[0].saved.get_loop().call_soon_threadsafe(self._settle, batch, results)

    def _settle(self, batch: list[Waiting], results: list[bool | Exception]) -> None:
        for (_, saved), result in zip(batch, results, strict=True):
            if saved.cancelled():
                continue
            if isinstance(result, Exception):
                saved.set_exception(result)
            else:
                saved.set_result(result)
        self._next_batch()


def commit(claims: list[Claim]) -> list[bool | Exception]:
    """Whether each was saved, or else its error. If they fail together, each is tried alone."""
    try:
        return [*save_together(claims)]
    except Exception:
        results = [_save_alone(claim) for claim in claims]
    for claim, result in zip(claims, results, strict=True):
        if result is not True:  # Perhaps it was saved, and only the database's answer was lost.
            battle_changed.send(Battle, battle_id=claim.decision.move.battle_id, news=CHANGED)
    return results


def _save_alone(claim: Claim) -> bool | Exception:
    try:
        if not connection.is_usable():
            connection.close()  # It dates from before a restart of the database.
        return save_together([claim])[0]
    except Exception as error:
        return error


writer = Writer()
