"""One thread that saves the rooms' moves. Those that are waiting share a commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from battles.storage.claims import Claim, save_together

MOST_IN_A_COMMIT = 100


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
        return [*save_together(claims)]
    except Exception:
        return [_save_alone(claim) for claim in claims]


def _save_alone(claim: Claim) -> bool | Exception:
    try:
        if not connection.is_usable():
            connection.close()  # It dates from before a restart of the database.
        return save_together([claim])[0]
    except Exception as error:
        return error


writer = Writer()
