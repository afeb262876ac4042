"""A database that is down, damaged or full, as the operator and the players see it."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.db import DatabaseError, IntegrityError, OperationalError, connection
from django.test import Client

from armybuilder.site import cli, sqlite_files
from tests.server import Server, free_port


@contextmanager
def failing(error, *verbs):
    def execute(run, sql, *arguments):
        if sql.startswith(verbs):
            raise error
        return run(sql, *arguments)

    with connection.execute_wrapper(execute):
        yield


@pytest.mark.parametrize(
    "command", ["backup copy", "prune", "snack 5000159461122", "changepassword bob", "migrate"]
)
def test_a_corrupt_file_is_one_line(command, tmp_path, monkeypatch, capsys, django_db_blocker):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "corrupt").write_bytes(b"crumbs" * 1000)
    with (
        django_db_blocker.unblock(),
        sqlite_files.as_database(file),
        pytest.raises(SystemExit) as ended,
    ):
        cli.manage(["warmunchies", *command.split()])
    (line,) = capsys.readouterr().err.splitlines()
    assert (ended.value.code, line.endswith("file is not a database.")) == (1, True)


def test_a_database_that_is_down_is_one_line(tmp_path):
    server = Server(tmp_path, DATABASE_URL=f"postgres://club:hush@127.0.0.1:{free_port()}/club")
    refusal = server.manage("serve", "--port", server.port)
    (line,) = refusal.stderr.splitlines()
    assert (refusal.returncode, "Connection refused" in line, "hush" in line) == (1, True, False)


def test_a_full_disk_is_one_line(capsys):
    full = OSError(28, "No space left on device", "/data/secret_key")
    with (
        patch.object(cli, "execute_from_command_line", side_effect=full),
        pytest.raises(SystemExit, match="1"),
    ):
        cli.manage(["warmunchies", "prune"])
    assert capsys.readouterr().err.endswith("/data/secret_key: No space left on device.\n")


def test_health_needs_reading_and_writing(client, db):
    def health():
        reply = client.get("/health")
        return reply.status_code, reply.json()["status"]

    with failing(OperationalError("database or disk is full"), "INSERT"):
        assert health() == (503, "cannot write")
    with failing(OperationalError("connection refused"), ""):
        assert health() == (503, "no database")
    assert health() == (200, "ok")


@pytest.mark.parametrize(
    ("error", "status"),
    [
        (OperationalError("database or disk is full"), 503),
        (DatabaseError("database disk image is malformed"), 503),
        (IntegrityError("a bug"), 500),
    ],
)
def test_an_outage_is_a_503_and_one_line_and_a_bug_keeps_its_traceback(db, caplog, error, status):
    with failing(error, "SELECT"):
        reply = Client(raise_request_exception=False).get("/snacks/")
    (record,) = caplog.records
    assert (reply.status_code, bool(record.exc_info)) == (status, status == 500)
    assert ("cannot use its database" in reply.text) == (status == 503)
    assert str(error) in caplog.text
