"""One thread that saves the rooms' moves. Those that are waiting share a commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from django.db import connection, transaction

from battles.models import Battle, Move
from battles.storage.changes import CHANNEL
from battles.storage.saving import Decision

MOST_IN_A_COMMIT = 100


class Claim(NamedTuple):
    """A move, to be saved only if the battle is still as its room has it."""

    decision: Decision
    revision: int


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Claim, asyncio.Future[bool]]] = []
        self._working: asyncio.Task[None] | None = None

    async def save(self, claim: Claim) -> bool:
        """True once it is committed, and False if the battle had changed."""
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((claim, saved))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return await asyncio.shield(saved)

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting[:MOST_IN_A_COMMIT]:
            del self._waiting[:MOST_IN_A_COMMIT]
            claims = [claim for claim, _ in batch]
            results = await loop.run_in_executor(self._thread, commit, claims)
            for (_, saved), result in zip(batch, results, strict=True):
                if isinstance(result, Exception):
                    saved.set_exception(result)
                else:
                    saved.set_result(result)


def commit(claims: list[Claim]) -> list[bool | Exception]:
    """Whether each was saved, or else its error. If they fail together, each is tried alone."""
    try:
        return [*_save_together(claims)]
    except Exception:
        return [_save_alone(claim) for claim in claims]


def _save_alone(claim: Claim) -> bool | Exception:
    try:
        connection.close_if_unusable_or_obsolete()
        return _save_together([claim])[0]
    except Exception as error:
        return error


@transaction.atomic
def _save_together(claims: list[Claim]) -> list[bool]:
    return [_save(claim) for claim in claims]


def _save(claim: Claim) -> bool:
    move = claim.decision.move
    if not Battle.objects.filter(
        pk=move.battle_id, number=move.number - 1, revision=claim.revision
    ).update(**claim.decision.battle_changes):
        return False
    Move.objects.bulk_create([move])
    claim.decision.save_seats()
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{move.battle_id} {move.number}"])
    return True


writer = Writer()
