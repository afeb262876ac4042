"""Reading the database for the event loop, which must never wait for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django import db

T = TypeVar("T")

_readers = ThreadPoolExecutor(2, "reader")


async def read(query: Callable[..., T], *arguments: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(_readers, _read, query, *arguments)


def _read(query: Callable[..., T], *arguments: Any) -> T:
    try:
        return query(*arguments)
    except db.Error:
        db.connection.close()  # It may date from before a restart of the database.
        return query(*arguments)
