"""Saving the moves of many rooms in one transaction.

A move's statements are SQL because the ORM takes several times as long to build them as the
database does to run them. `Decision.save` does the same through the ORM.
"""

from contextlib import nullcontext
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connections, transaction

from battles.models import Battle, Move
from battles.storage.changes import CHANNEL
from battles.storage.saving import Decision

_MOVE_FIELDS = [field for field in Move._meta.fields if not field.primary_key]
_BATTLE_FIELDS = {field.name: field for field in Battle._meta.fields}

_UNCHANGED = "id = %s AND number = %s AND revision = %s"
_INSERT = "INSERT INTO battles_move ({}) SELECT {}".format(
    ", ".join(f'"{field.column}"' for field in _MOVE_FIELDS), ", ".join("%s" for _ in _MOVE_FIELDS)
)
# A battle that is locked is about to change, and waiting for it would hold up all the others.
_IN_ONE_ROUND_TRIP = f"""
    WITH claimed AS (
        UPDATE battles_battle SET {{changes}} WHERE id = (
            SELECT id FROM battles_battle WHERE {_UNCHANGED} FOR NO KEY UPDATE SKIP LOCKED
        ) RETURNING id
    ), appended AS ({_INSERT} FROM claimed)
    SELECT pg_notify('{CHANNEL}', %s) FROM claimed
"""


class Claim(NamedTuple):
    """A move, to be saved only if the battle is still as its room has it."""

    decision: Decision
    revision: int


def save_together(claims: list[Claim]) -> list[bool]:
    """Whether each was saved."""
    connection = connections[DEFAULT_DB_ALIAS]
    is_one_statement = (
        connection.vendor == "postgresql"
        and len(claims) == 1
        and not claims[0].decision.seat_changes
    )
    with nullcontext() if is_one_statement else transaction.atomic(), connection.cursor() as cursor:
        return [_save(claim, connection, cursor) for claim in claims]


def _save(claim: Claim, connection: Any, cursor: Any) -> bool:
    move, changes = claim.decision.move, claim.decision.battle_changes
    assignments = ", ".join(f'"{name}" = %s' for name in changes)
    values = [_BATTLE_FIELDS[name].get_db_prep_save(changes[name], connection) for name in changes]
    values += move.battle_id, move.number - 1, claim.revision
    row = [each.get_db_prep_save(getattr(move, each.attname), connection) for each in _MOVE_FIELDS]
    if connection.vendor == "postgresql":
        news = f"{move.battle_id} {move.number}"
        cursor.execute(_IN_ONE_ROUND_TRIP.format(changes=assignments), [*values, *row, news])
    else:
        cursor.execute(f"UPDATE battles_battle SET {assignments} WHERE {_UNCHANGED}", values)
        if cursor.rowcount:
            cursor.execute(_INSERT, row)
    if is_saved := bool(cursor.rowcount):
        claim.decision.save_seats()
    return is_saved
