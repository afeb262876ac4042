"""Saving the moves of many rooms in one transaction.

The two statements of a move are SQL because the ORM takes several times as long to build them as
the database does to run them. `Decision.save` does the same through the ORM.
"""

from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connections, transaction

from battles.models import Battle, Move
from battles.storage.changes import notify
from battles.storage.saving import Decision

_MOVE_FIELDS = [field for field in Move._meta.fields if not field.primary_key]
_BATTLE_FIELDS = {field.name: field for field in Battle._meta.fields}

_INSERT = "INSERT INTO battles_move ({}) VALUES ({})".format(
    ", ".join(f'"{field.column}"' for field in _MOVE_FIELDS), ", ".join("%s" for _ in _MOVE_FIELDS)
)
_CLAIM = """
    UPDATE battles_battle SET {changes} WHERE id = (
        SELECT id FROM battles_battle WHERE id = %s AND number = %s AND revision = %s {lock}
    )
"""


class Claim(NamedTuple):
    """A move, to be saved only if the battle is still as its room has it."""

    decision: Decision
    revision: int


def save_together(claims: list[Claim]) -> list[bool]:
    """Whether each was saved."""
    connection = connections[DEFAULT_DB_ALIAS]
    with transaction.atomic(), connection.cursor() as cursor:
        return [_save(claim, connection, cursor) for claim in claims]


def _save(claim: Claim, connection: Any, cursor: Any) -> bool:
    move, changes = claim.decision.move, claim.decision.battle_changes
    is_postgres = connection.vendor == "postgresql"
    sql = _CLAIM.format(
        changes=", ".join(f'"{name}" = %s' for name in changes),
        # A battle that is locked is about to change, and waiting would hold up all the others.
        lock="FOR NO KEY UPDATE SKIP LOCKED" if is_postgres else "",
    )
    values = [_BATTLE_FIELDS[name].get_db_prep_save(changes[name], connection) for name in changes]
    cursor.execute(sql, [*values, move.battle_id, move.number - 1, claim.revision])
    if not cursor.rowcount:
        return False
    row = [each.get_db_prep_save(getattr(move, each.attname), connection) for each in _MOVE_FIELDS]
    cursor.execute(_INSERT, row)
    claim.decision.save_seats()
    if is_postgres:
        notify(move.battle_id, move.number)
    return True
