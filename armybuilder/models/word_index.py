"""On SQLite, a full-text index of the snacks' words and tags.

It is only a short cut. A search with many matches soon fills a page by reading the snacks in
order; this finds the few matches of one that would otherwise read them all.
"""

from collections.abc import Sequence
from typing import Any

from django.db import connections, transaction

FEW = 900

_ADD = "INSERT INTO snack_words (rowid, words, tags) VALUES (new.id, new.words, new.tags);"
_REMOVE = (
    "INSERT INTO snack_words (snack_words, rowid, words, tags)"
    " VALUES ('delete', old.id, old.words, old.tags);"
)
_STATEMENTS = (
    """CREATE VIRTUAL TABLE IF NOT EXISTS snack_words USING fts5(
        words, tags, content=armybuilder_snack, content_rowid=id,
        tokenize="ascii tokenchars '_'", detail=column, columnsize=0)""",
    f"CREATE TRIGGER snack_words_add AFTER INSERT ON armybuilder_snack BEGIN {_ADD} END",
    f"CREATE TRIGGER snack_words_remove AFTER DELETE ON armybuilder_snack BEGIN {_REMOVE} END",
    f"CREATE TRIGGER snack_words_edit AFTER UPDATE ON armybuilder_snack BEGIN {_REMOVE}{_ADD} END",
    "INSERT INTO snack_words (snack_words) VALUES ('rebuild')",
)


def install(using: str, **signal: Any) -> None:
    """Run after migrating, since a migration that remakes the table drops its triggers."""
    connection = connections[using]
    if connection.vendor != "sqlite":
        return
    with transaction.atomic(using), connection.cursor() as cursor:
        names = {name for (name,) in cursor.execute("SELECT name FROM sqlite_master")}
        if "armybuilder_snack" in names and "snack_words_add" not in names:
            for statement in _STATEMENTS:
                cursor.execute(statement)


def few_ids(
    using: str, stems: Sequence[str], having: Sequence[str], lacking: Sequence[str]
) -> list[int] | None:
    """The ids of the snacks that match, or None if they are many or there is no index."""
    connection = connections[using]
    wanted = [*(f'words:"{stem}"*' for stem in stems), *(f'tags:"{tag}"' for tag in having)]
    if connection.vendor != "sqlite" or not wanted:
        return None
    query = " AND ".join(wanted) + "".join(f' NOT tags:"{tag}"' for tag in lacking)
    with connection.cursor() as cursor:
        cursor.execute("SELECT rowid FROM snack_words(%s) LIMIT %s", [query, FEW])
        ids = [id for (id,) in cursor.fetchall()]
    return ids if len(ids) < FEW else None
