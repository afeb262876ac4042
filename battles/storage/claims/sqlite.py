"""One statement for all the claims.

In SQLite only a trigger can write two tables at once, so claims are inserted into a view that has
one. Both are temporary: they belong to the writer's connection, and the file never holds them.
"""

from typing import Any

from django.db import IntegrityError, OperationalError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from battles.storage.claims.rows import MOVE_COLUMNS, Claim

_STALE = "stale claim"
# What a move can change in its battle, besides the number and the seat that is waited on.
_CHANGES = ["status", "winners", "waiting_since"]
_COLUMNS = [*MOVE_COLUMNS, "revision", "next_seat", *_CHANGES]
_ROW = "({})".format(", ".join("%s" for _ in _COLUMNS))

_VIEW = "CREATE TEMP VIEW claims AS SELECT " + ", ".join(f"NULL AS {name}" for name in _COLUMNS)
_TRIGGER = f"""
    CREATE TEMP TRIGGER claim INSTEAD OF INSERT ON claims BEGIN
        UPDATE battles_battle
        SET number = NEW.number, waiting_on = NEW.next_seat,
            {", ".join(f"{name} = coalesce(NEW.{name}, {name})" for name in _CHANGES)}
        WHERE id = NEW.battle_id AND number = NEW.number - 1 AND revision = NEW.revision;

        SELECT RAISE(ABORT, '{_STALE}') WHERE changes() = 0;

        INSERT INTO battles_move ({", ".join(MOVE_COLUMNS)})
        VALUES ({", ".join(f"NEW.{name}" for name in MOVE_COLUMNS)});
    END
"""


def append(claims: list[Claim], connection: BaseDatabaseWrapper) -> list[bool]:
    rows = [_row(claim, connection) for claim in claims]
    if _all_or_none(rows, connection):
        return [True] * len(rows)
    with transaction.atomic():
        return [_all_or_none([row], connection) for row in rows]


def _row(claim: Claim, connection: BaseDatabaseWrapper) -> list[Any]:
    changes = claim.battle_changes(connection)
    next_seat = changes["waiting_on"]
    return [*claim.move_row(connection), claim.revision, next_seat, *map(changes.get, _CHANGES)]


def _all_or_none(rows: list[list[Any]], connection: BaseDatabaseWrapper) -> bool:
    """False if any is stale."""
    try:
        _insert(rows, connection)
    except IntegrityError as error:
        if str(error) != _STALE:
            raise
        return False
    return True


def _insert(rows: list[list[Any]], connection: BaseDatabaseWrapper) -> None:
    statement = "INSERT INTO claims VALUES " + ", ".join([_ROW] * len(rows))
    values = [value for row in rows for value in row]
    with connection.cursor() as cursor:
        try:
            cursor.execute(statement, values)
        except OperationalError as error:
            if str(error) != "no such table: claims":
                raise
            cursor.execute(_VIEW)  # This connection is new.
            cursor.execute(_TRIGGER)
            cursor.execute(statement, values)
