"""Copying the whole database to a file, and back."""

import os
import sqlite3
import subprocess
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import DataError, IntegrityError, connection
from django.db.migrations.loader import MigrationLoader

from armybuilder.management.base import prepare_database
from armybuilder.site import sqlite_files
from armybuilder.site.backup_stamp import FORMAT, add_stamp, read_stamp
from armybuilder.site.secret import write_secret_key

OUR_TABLE = "battles_battle"
OUR_MIGRATION = ("battles", "0001_initial")
SQLITE_HEADER, POSTGRES_HEADER = b"SQLite format 3\0", b"PGDMP"


class BackupError(Exception):
    """The message names the cause, on one line."""


def back_up(target: Path) -> None:
    """Write one consistent snapshot, while the server goes on playing."""
    if target.exists():
        raise BackupError(f"{target} exists already. Choose a new name.")
    if OUR_TABLE not in connection.introspection.table_names():
        raise BackupError(
            f"There is no Warmunchies database at {connection.settings_dict['NAME']}. "
            "Set WARMUNCHIES_DATA_DIR and DATABASE_URL as they are for the server."
        )
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)  # It holds every guest's key.
        if connection.vendor == "postgresql":
            _run_postgres_tool("pg_dump", *_database(), "--format=custom", f"--file={unfinished}")
        else:
            connection.connection.execute("VACUUM INTO ?", [str(unfinished)])
            sqlite_files.check_whole(unfinished)
        add_stamp(unfinished, settings.SECRET_KEY if settings.SECRET_KEY_FILE else "")
        unfinished.rename(target)
    except OSError as error:
        raise BackupError(f"Cannot write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise BackupError(f"Cannot copy the database to {target}: {error}.") from error
    finally:
        with suppress(OSError):
            unfinished.unlink()


def restore(source: Path) -> None:
    """Fill an empty database from a backup, in one transaction, and adopt its secret key."""
    if not source.is_file():
        raise BackupError(f"There is no file {source}.")
    if connection.introspection.table_names():
        raise BackupError(
            "The database is not empty. Restore into a new data folder or a new database."
        )
    secret_key = _stamped_key(source)
    with source.open("rb") as file:
        header = file.read(len(SQLITE_HEADER))
    with (
        TemporaryDirectory(prefix="restoring-", dir=settings.DATA_DIR) as scratch,
        _adopting(secret_key, Path(scratch, "secret_key")),
    ):
        if header == SQLITE_HEADER:
            _restore_sqlite(source, Path(scratch, "database"))
        elif header.startswith(POSTGRES_HEADER):
            _restore_postgres(source)
        else:
            raise BackupError(f"{source} is not a Warmunchies backup.")


@contextmanager
def _adopting(secret_key: str, draft: Path) -> Iterator[None]:
    """Use the key at once, since migrations read sessions, but keep it only if all goes well."""
    if not (secret_key and settings.SECRET_KEY_FILE):
        yield
        return
    write_secret_key(draft, secret_key)  # Now, so that a full disk cannot fail the last step.
    own_key, settings.SECRET_KEY = settings.SECRET_KEY, secret_key
    try:
        yield
    except BaseException:
        settings.SECRET_KEY = own_key
        raise
    draft.replace(settings.SECRET_KEY_FILE)


def _stamped_key(source: Path) -> str:
    try:
        stamp = read_stamp(source)
    except ValueError as error:
        raise BackupError(f"{source} is damaged: {error}.") from error
    if stamp and stamp.format > FORMAT:
        raise _too_new(source)
    return stamp.secret_key if stamp else ""


def _restore_sqlite(source: Path, copy: Path) -> None:
    """Check and migrate a copy, so that the database gets nothing but the finished result."""
    try:
        with sqlite_files.open_read_only(source) as backup, closing(sqlite3.connect(copy)) as to:
            backup.backup(to)
        sqlite_files.check_whole(copy)
        with sqlite_files.as_database(copy):
            _check_migrations(source, MigrationLoader(connection).applied_migrations)
            prepare_database()
        if connection.vendor == "postgresql":
            sqlite_files.copy_to_postgres(copy)
        else:
            with sqlite_files.open_read_only(copy) as migrated:
                migrated.backup(connection.connection)
    except sqlite3.OperationalError as error:
        raise BackupError(f"Cannot restore {source}: {error}.") from error
    except sqlite3.DatabaseError as error:
        raise BackupError(f"{source} is damaged: {error}.") from error
    except (DataError, IntegrityError) as error:
        raise BackupError(f"Cannot restore {source}: {_one_line(str(error))}") from error


def _restore_postgres(source: Path) -> None:
    if connection.vendor != "postgresql":
        raise BackupError(f"{source} is a backup of PostgreSQL. Set DATABASE_URL to restore it.")
    path = str(source.resolve())
    table = _run_postgres_tool("pg_restore", "--table=django_migrations", "--file=-", path)
    rows = (line.split("\t") for line in table.splitlines())
    _check_migrations(source, [(row[1], row[2]) for row in rows if len(row) == 4])
    _run_postgres_tool("pg_restore", *_database(), "--no-owner", "--single-transaction", path)


def _check_migrations(source: Path, applied: Collection[tuple[str, str]]) -> None:
    if OUR_MIGRATION not in applied:
        raise BackupError(f"{source} is not a Warmunchies backup.")
    if set(applied) - set(MigrationLoader(None).disk_migrations):
        raise _too_new(source)


def _too_new(source: Path) -> BackupError:
    return BackupError(f"{source} is from a newer Warmunchies. Upgrade this one first.")


def _psql_call() -> tuple[Sequence[str], dict[str, str] | None]:
    # Django knows how to hand its settings to psql, and these tools take the same.
    return connection.client.settings_to_cmd_args_env(connection.settings_dict, [])


def _database() -> list[str]:
    (_, *where, name), _ = _psql_call()
    return [*where, f"--dbname={name}"]


def _run_postgres_tool(program: str, *arguments: str) -> str:
    _, environment = _psql_call()
    try:
        return subprocess.run(
            [program, *arguments],
            env=os.environ | (environment or {}),
            capture_output=True,
            errors="replace",
            check=True,
        ).stdout
    except FileNotFoundError as error:
        raise BackupError(f"{program} is not installed. It comes with PostgreSQL.") from error
    except subprocess.CalledProcessError as error:
        raise BackupError(_one_line(error.stderr) or f"{program} crashed.") from error


def _one_line(text: str) -> str:
    return " ".join(text.split())
