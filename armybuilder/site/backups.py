"""Copying the whole database to a file, and back."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.db import connection

OUR_TABLE = "battles_battle"


class BackupError(Exception):
    """The message names the cause, on one line."""


def back_up(target: Path) -> None:
    """Write one consistent snapshot, while the server goes on playing."""
    if target.exists():
        raise BackupError(f"{target} exists already. Choose a new name.")
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)  # It holds every guest's key.
        if connection.vendor == "postgresql":
            _run_postgres_tool("pg_dump", "--format=custom", f"--file={unfinished}")
        else:
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(unfinished)])
        unfinished.rename(target)
    except OSError as error:
        raise BackupError(f"Cannot write {target}: {error.strerror}.") from error


def restore(source: Path) -> None:
    """Fill an empty database from a backup."""
    if not source.is_file():
        raise BackupError(f"There is no file {source}.")
    if connection.introspection.table_names():
        raise BackupError(
            "The database is not empty. Restore into a new data folder or a new database."
        )
    if connection.vendor == "postgresql":
        _run_postgres_tool("pg_restore", "--no-owner", "--single-transaction", str(source))
        return
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as backup:
            backup.execute(f"SELECT 1 FROM {OUR_TABLE}")
            backup.backup(connection.connection)
    except sqlite3.DatabaseError as error:
        raise BackupError(f"{source} is not a Warmunchies backup for SQLite: {error}.") from error


def _run_postgres_tool(program: str, *arguments: str) -> None:
    # Django knows how to hand its settings to psql, and these tools take the same.
    psql, environment = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    _, *where, database = psql
    try:
        subprocess.run(
            [program, *where, f"--dbname={database}", *arguments],
            env=os.environ | (environment or {}),
            capture_output=True,
            text=True,
            check=True,
        )
    except FileNotFoundError as error:
        raise BackupError(f"{program} is not installed. It comes with PostgreSQL.") from error
    except subprocess.CalledProcessError as error:
        raise BackupError(" ".join(error.stderr.split())) from error
