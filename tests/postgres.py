"""Throwaway databases on the PostgreSQL server that DATABASE_URL names, if it names one."""

import os
import secrets
import shutil
import subprocess
import tempfile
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


class OwnServer:
    """A PostgreSQL on loopback that a test may stop and start."""

    def __init__(self, port):
        self.port, self.url = port, f"postgres://postgres@127.0.0.1:{port}/postgres"
        self.user = "postgres" if os.getuid() == 0 else None  # It refuses to run as root.

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="warmunchies-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        self._control("initdb", "-o", "-U postgres -A trust -E UTF8 --no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self._control("stop", "-m", "immediate", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        self._control("start", "-l", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._control("stop", "-m", "fast")

    def _control(self, *arguments, check=True):
        command = ["pg_ctl", "-s", "-D", self.folder, *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=check)
