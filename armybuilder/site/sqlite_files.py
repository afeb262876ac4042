"""SQLite files other than the database in use: checking one, and moving it to PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.utils import ConnectionHandler

SOURCE = "source"  # The alias of the file being copied.
LOCK_PAGE_OFFSET = 2**30  # SQLite leaves the page there blank.


def open_read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True))


def check_whole(file: Path) -> None:
    """Raises `sqlite3.DatabaseError` if the file is damaged."""
    with open_read_only(file) as database:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
        (page_size,) = database.execute("PRAGMA page_size").fetchone()
        (unused_pages,) = database.execute("PRAGMA freelist_count").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    # SQLite's own check passes a page of zeros that ends a long value.
    blank = bytes(page_size)
    with file.open("rb") as opened:
        pages = enumerate(iter(partial(opened.read, page_size), b""))
        blanks = sum(page == blank and n * page_size != LOCK_PAGE_OFFSET for n, page in pages)
    if blanks > unused_pages:
        raise sqlite3.DatabaseError("a page has been wiped")


@contextmanager
def as_database(file: Path, alias: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    """Have Django's `alias` mean this file. Data migrations reach only the default one."""
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    default = connections[DEFAULT_DB_ALIAS]
    connections[alias] = ConnectionHandler({DEFAULT_DB_ALIAS: sqlite, alias: sqlite})[alias]
    try:
        yield
    finally:
        connections[alias].close()
        del connections[alias]
        connections[DEFAULT_DB_ALIAS] = default
        ContentType.objects.clear_cache()


@transaction.atomic
def copy_to_postgres(file: Path) -> None:
    """Make the tables in an empty database, and give them the rows of a fully migrated file."""
    call_command("migrate", verbosity=0, interactive=False)
    stored = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    connection.check_constraints()  # Pending checks would block the flush.
    # Migrating adds permissions and content types, under other ids than the file's.
    call_command("flush", verbosity=0, interactive=False, inhibit_post_migrate=True)
    with as_database(file, SOURCE):
        for model in stored:  # In any order, since foreign keys are checked at the commit.
            _copy_rows(model)
    with open_read_only(file) as source:
        # Not the highest id in use: that of a deleted row must never be given out again.
        last_ids = dict(source.execute("SELECT name, seq FROM sqlite_sequence"))
    with connection.cursor() as cursor:
        for model in stored:
            if last_id := last_ids.get(table := model._meta.db_table):
                set_sequence = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
                cursor.execute(set_sequence, [table, model._meta.pk.column, last_id])
        cursor.execute("ANALYZE")


def _copy_rows(model: type[models.Model]) -> None:
    """Not with `bulk_create`, which would reset each `auto_now` date."""
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    rows = model._base_manager.using(SOURCE).order_by("pk")
    quote, target = connection.ops.quote_name, connections[DEFAULT_DB_ALIAS]
    columns = ", ".join(quote(field.column) for field in fields)
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    with target.cursor() as cursor, target.wrap_database_errors, cursor.copy(statement) as copy:
        for row in rows.values_list(*(field.attname for field in fields)).iterator():
            values = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, target) for field, value in values])
