"""Process pools for slow thinking, which in a thread would hold up every request."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from typing import Any, TypeVar

import django

T = TypeVar("T")


@cache
def bot_pool() -> ProcessPoolExecutor:
    return _pool(workers=min(4, os.cpu_count() or 1), niceness=10)


@cache
def controls_pool() -> ProcessPoolExecutor:
    """Apart from the others, as a person is waiting. Boards hold forms, so it loads Django."""
    return _pool(workers=min(4, os.cpu_count() or 1), niceness=5, prepare=django.setup)


@cache
def lab_pool() -> ProcessPoolExecutor:
    """Apart from the bots' pool, so that a long job never queues ahead of a bot's move."""
    return _pool(workers=max(1, (os.cpu_count() or 1) // 2), niceness=19)


@cache
def alert_pool() -> ProcessPoolExecutor:
    """It writes to the database, so with a low priority it could keep a move waiting for a lock."""
    return _pool(workers=1, niceness=0, prepare=django.setup)


async def run_in(pool: Any, function: Callable[..., T], *arguments: Any) -> T:
    """`pool` is one of the functions above."""
    loop, executor = asyncio.get_running_loop(), pool()
    try:
        return await loop.run_in_executor(executor, function, *arguments)
    except BrokenExecutor:
        if pool() is executor:
            pool.cache_clear()  # A worker was killed, and its pool takes no more work.
        return await loop.run_in_executor(pool(), function, *arguments)


def shut_down() -> None:
    for pool in (bot_pool, controls_pool, lab_pool, alert_pool):
        if pool.cache_info().currsize:
            pool().shutdown(cancel_futures=True)


def when_orphaned(leave: Callable[[], None]) -> None:
    """In a worker process, call `leave` once its parent has gone, even by `kill -9`."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            leave()

        threading.Thread(target=watch, daemon=True).start()


def _pool(
    *, workers: int, niceness: int, prepare: Callable[[], None] | None = None
) -> ProcessPoolExecutor:
    # A fork would copy the server's threads' locks and its database connections.
    return ProcessPoolExecutor(
        workers, multiprocessing.get_context("spawn"), _start_worker, initargs=(niceness, prepare)
    )


def _start_worker(niceness: int, prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle.
    if hasattr(os, "nice"):
        os.nice(niceness)
    when_orphaned(lambda: os._exit(0))
    if prepare:
        prepare()
