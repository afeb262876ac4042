"""Inserting many rows, where the models and SQL of `bulk_create` would double an import's work."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from django.db import connections


def insert_rows(
    table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]], on_conflict: str, using: str
) -> None:
    """In order. A `Struct` goes into a JSON column."""
    connection, names = connections[using], ", ".join(columns)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # One statement, with one parameter.
            records = [dict(zip(columns, row, strict=True)) for row in rows]
            cursor.execute(
                f"INSERT INTO {table} ({names}) SELECT {names} "
                f"FROM jsonb_populate_recordset(NULL::{table}, %s) ON CONFLICT {on_conflict}",
                [_json(records)],
            )
        else:
            places = ", ".join(["%s"] * len(columns))
            cursor.executemany(
                f"INSERT INTO {table} ({names}) VALUES ({places}) ON CONFLICT {on_conflict}",
                [[_json(v) if isinstance(v, msgspec.Struct) else v for v in row] for row in rows],
            )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
