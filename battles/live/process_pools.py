"""Process pools for slow thinking, which in a thread would hold up every request."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache


@cache
def bot_pool() -> ProcessPoolExecutor:
    return _pool(workers=min(4, os.cpu_count() or 1), niceness=10)


@cache
def lab_pool() -> ProcessPoolExecutor:
    """Apart from the bots' pool, so that a long job never queues ahead of a bot's move."""
    return _pool(workers=max(1, (os.cpu_count() or 1) // 2), niceness=19)


def shut_down() -> None:
    for pool in (bot_pool, lab_pool):
        if pool.cache_info().currsize:
            pool().shutdown(cancel_futures=True)


def when_orphaned(leave: Callable[[], None]) -> None:
    """In a worker process, call `leave` once its parent has gone, even by `kill -9`."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            leave()

        threading.Thread(target=watch, daemon=True).start()


def _pool(*, workers: int, niceness: int) -> ProcessPoolExecutor:
    # A fork would copy the server's threads' locks and its database connections.
    return ProcessPoolExecutor(
        workers, multiprocessing.get_context("spawn"), _settle_in, initargs=(niceness,)
    )


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle.
    if hasattr(os, "nice"):
        os.nice(niceness)
    when_orphaned(lambda: os._exit(0))
