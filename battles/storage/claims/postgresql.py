"""A statement for each claim. PostgreSQL runs those that are sent together as one transaction."""

from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper

from battles.storage.changes import CHANNEL, signature
from battles.storage.claims.rows import MOVE_COLUMNS, Claim

# A battle that is locked is about to change, and waiting for it would hold up all the others.
_CLAIM = f"""
    WITH claimed AS (
        UPDATE battles_battle SET {{changes}} WHERE id = (
            SELECT id FROM battles_battle WHERE id = %s AND number = %s AND revision = %s
            FOR NO KEY UPDATE SKIP LOCKED
        ) RETURNING id
    ), appended AS (
        INSERT INTO battles_move ({", ".join(MOVE_COLUMNS)})
        SELECT {", ".join("%s" for _ in MOVE_COLUMNS)} FROM claimed
    )
    SELECT pg_notify('{CHANNEL}', %s) FROM claimed
"""


def append(claims: list[Claim], connection: BaseDatabaseWrapper) -> list[bool]:
    statements: list[str] = []
    values: list[Any] = []
    for claim in claims:
        move, changes = claim.decision.move, claim.battle_changes(connection)
        statements.append(_CLAIM.format(changes=", ".join(f'"{name}" = %s' for name in changes)))
        values += *changes.values(), move.battle_id, move.number - 1, claim.revision
        values += *claim.move_row(connection), f"{move.battle_id} {move.number} {signature()}"
    with connection.cursor() as cursor:
        # The server binds values to only one statement at a time.
        cursor.execute(connection.ops.compose_sql(";".join(statements), values))  # type: ignore[attr-defined]
        saved = [bool(cursor.rowcount)]
        while cursor.nextset():
            saved.append(bool(cursor.rowcount))
    return saved
