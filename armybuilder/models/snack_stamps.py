"""How a process learns that shared snacks have changed, whoever changed them and however.

Their ids are cut into blocks. On any write, a trigger gives that block a new random stamp in the
same transaction. A counter would not do: after a rollback it would give the same number again.
"""

from typing import Any

from django.db import connections, transaction

BLOCK_SIZE = 2**14  # Changing it needs a migration that drops the triggers.

_TABLE = (
    "CREATE TABLE IF NOT EXISTS snack_stamps (block bigint PRIMARY KEY, stamp text NOT NULL)",
    "DELETE FROM snack_stamps",
)
_EVENTS = {"insert": "new", "update": "new", "delete": "old"}


def _restamp(snacks: str, random: str) -> str:
    return f"""
        INSERT INTO snack_stamps SELECT id / {BLOCK_SIZE}, {random} FROM {snacks}
        WHERE owner_id IS NULL GROUP BY 1 ORDER BY 1
        ON CONFLICT (block) DO UPDATE SET stamp = excluded.stamp"""


_SQLITE = (
    *_TABLE,
    *(
        f"""CREATE TRIGGER snack_stamps_{event} AFTER {event} ON armybuilder_snack
        WHEN {row}.owner_id IS NULL BEGIN
            INSERT INTO snack_stamps VALUES ({row}.id / {BLOCK_SIZE}, random())
            ON CONFLICT (block) DO UPDATE SET stamp = excluded.stamp;
        END"""
        for event, row in _EVENTS.items()
    ),
    _restamp("armybuilder_snack", "random()"),
)
_POSTGRESQL = (
    *_TABLE,
    f"""CREATE OR REPLACE FUNCTION restamp_snacks() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF TG_OP = 'TRUNCATE' THEN DELETE FROM snack_stamps;
        ELSE {_restamp("written", "gen_random_uuid()")};
        END IF;
        RETURN NULL;
    END $$""",
    *(
        f"""CREATE TRIGGER snack_stamps_{event} AFTER {event} ON armybuilder_snack
        REFERENCING {rows} TABLE AS written EXECUTE FUNCTION restamp_snacks()"""
        for event, rows in _EVENTS.items()
    ),
    """CREATE TRIGGER snack_stamps_truncate AFTER TRUNCATE ON armybuilder_snack
    EXECUTE FUNCTION restamp_snacks()""",
    _restamp("armybuilder_snack", "gen_random_uuid()"),
)
_INSTALL = {"sqlite": _SQLITE, "postgresql": _POSTGRESQL}
_IS_INSTALLED = {
    "sqlite": "SELECT 1 FROM sqlite_master WHERE name = 'snack_stamps_insert'",
    "postgresql": """SELECT 1 FROM pg_trigger
        WHERE tgname = 'snack_stamps_insert' AND tgrelid = 'armybuilder_snack'::regclass""",
}


def install(using: str, **signal: Any) -> None:
    """Run after migrating, since on SQLite a migration that remakes a table drops its triggers."""
    connection = connections[using]
    if "armybuilder_snack" not in connection.introspection.table_names():
        return
    with transaction.atomic(using), connection.cursor() as cursor:
        cursor.execute(_IS_INSTALLED[connection.vendor])
        for statement in () if cursor.fetchone() else _INSTALL[connection.vendor]:
            cursor.execute(statement)


def stamps(using: str) -> dict[int, str]:
    """By the number of their block."""
    with connections[using].cursor() as cursor:
        cursor.execute("SELECT block, stamp FROM snack_stamps")
        return dict(cursor.fetchall())


def ids_in(block: int) -> tuple[int, int]:
    """The first and the last."""
    return block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE - 1
