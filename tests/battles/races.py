"""Two requests at once, in every order that the database allows."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from django.db import connection

from tests import postgres

WAITS_FOR_A_LOCK = "SELECT 1 FROM pg_stat_activity WHERE datname = %s AND wait_event_type = 'Lock'"


def each_interleaving(lay):
    """`lay` gives a request, its rival, and a check of their two results, on new rows each time.

    The rival cuts in before the request's first statement, then before its second, and so on.
    """
    cut_in = _on_another_connection if connection.vendor == "postgresql" else _between_transactions
    for place in count():
        request, rival, check = lay()
        if (results := cut_in(request, rival, place)) is None:
            assert place > 0
            return
        check(*results)


def _between_transactions(request, rival, place):
    """SQLite's transactions take the one write lock, so nothing can cut into them."""
    depth, places, rivals = len(connection.atomic_blocks), count(), []

    def before_statement(execute, *arguments):
        if len(connection.atomic_blocks) == depth and next(places) == place:
            rivals.append(rival())
        return execute(*arguments)

    with connection.execute_wrapper(before_statement):
        result = request()
    return (result, *rivals) if rivals else None


def _on_another_connection(request, rival, place):
    """The request goes on once its rival has finished, or is waiting for one of its locks."""
    places, rivals = count(), []

    def run_rival():
        try:
            return rival()
        finally:
            connection.close()

    def before_statement(execute, *arguments):
        if next(places) == place:
            rivals.append(thread.submit(run_rival))
            database = [connection.settings_dict["NAME"]]
            while not rivals[0].done() and not postgres.execute(WAITS_FOR_A_LOCK, database):
                time.sleep(0.01)
        return execute(*arguments)

    with ThreadPoolExecutor(1) as thread, connection.execute_wrapper(before_statement):
        result = request()
    return (result, rivals[0].result()) if rivals else None
