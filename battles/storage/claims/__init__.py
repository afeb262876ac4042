"""Saving the moves of many rooms in one transaction, with one call to the database.

Each call gives up the interpreter's lock, and then waits for a busy event loop to give it back. So
this is SQL, in each database's own dialect. `Decision.save` does the same through the ORM.
"""

from itertools import compress

from django.db import DEFAULT_DB_ALIAS, connections, transaction

from battles.storage.claims import postgresql, sqlite
from battles.storage.claims.rows import Claim

__all__ = ["Claim", "save_together"]


def save_together(claims: list[Claim]) -> list[bool]:
    """Whether each was saved."""
    connection = connections[DEFAULT_DB_ALIAS]
    append = postgresql.append if connection.vendor == "postgresql" else sqlite.append
    if not any(claim.decision.seat_changes for claim in claims):
        return append(claims, connection)
    with transaction.atomic():
        saved = append(claims, connection)
        for claim in compress(claims, saved):
            claim.decision.save_seats()
    return saved
