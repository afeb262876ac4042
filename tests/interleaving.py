"""Two requests that race, in every order that the database allows, and the same on every run."""

from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

from django.db import connection

from armybuilder.models import Throttle
from tests import postgres

BLOCKED = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"


def races(prepare):
    """Break into one request with another, before each of its queries in turn.

    `prepare(round)` stores what the round needs, and gives the two requests as functions and
    then anything else. Yields their two replies and the rest. On PostgreSQL the second has a
    connection of its own, which needs `transactional_db`.
    """
    with ThreadPoolExecutor(1) as thread:
        try:
            for moment in count():
                Throttle.objects.all().delete()
                first, second, *rest = prepare(moment)
                with connection.execute_wrapper(rival := _Rival(second, moment, thread)):
                    reply = first()
                if rival.reply is None:
                    assert moment, "The first request made no query."
                    return
                yield reply, rival.reply(), *rest
        finally:
            thread.submit(lambda: connection.close()).result()


class _Rival:
    def __init__(self, request, moment, thread):
        self.request, self.moment, self.thread = request, moment, thread
        self.depth = len(connection.atomic_blocks)
        self.reply = None

    def __call__(self, execute, *query):
        # On SQLite a transaction has the whole database, so nothing can come in the middle of one.
        if postgres.SERVER_URL or len(connection.atomic_blocks) == self.depth:
            self.moment -= 1
            if self.moment == -1:
                self.reply = self._run_until_done_or_blocked()
        return execute(*query)

    def _run_until_done_or_blocked(self):
        """A function that gives its reply."""
        if not postgres.SERVER_URL:
            reply = self.request()
            return lambda: reply
        running = self.thread.submit(self.request)
        while not wait([running], timeout=0.01).done:
            if connection.connection.execute(BLOCKED).fetchone():
                break
        return running.result
