"""Throwaway databases on the PostgreSQL server that DATABASE_URL names, if it names one."""

import os
import secrets
from contextlib import contextmanager

import psycopg
import pytest

_url = os.environ.get("DATABASE_URL", "")
SERVER_URL = _url if _url.startswith("postgres") else ""

needed = pytest.mark.skipif(not SERVER_URL, reason="Needs DATABASE_URL on PostgreSQL.")


def execute(sql, parameters=None):
    with psycopg.connect(SERVER_URL, autocommit=True) as connection:
        cursor = connection.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else None


def name_of(url):
    return url.rpartition("/")[2]


@contextmanager
def scratch_database():
    name = f"scratch_{secrets.token_hex(6)}"
    execute(f"CREATE DATABASE {name}")
    try:
        yield f"{SERVER_URL.rpartition('/')[0]}/{name}"
    finally:
        execute(f"DROP DATABASE {name} WITH (FORCE)")
