"""`backup` and `restore`, each run on a data folder and a database of its own."""

import gzip
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import environ
import pytest
from django.apps import apps
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.db.utils import ConnectionHandler
from django.test import Client, override_settings

from armybuilder.models import Device, Player, Snack, Throttle
from armybuilder.site import sqlite_files
from armybuilder.site.secret import stored_secret_key
from battles.models import Battle
from tests import postgres
from tests.server import ROOT

FIRST_RELEASE = gzip.decompress((ROOT / "tests/formats/v1/database.sqlite3.gz").read_bytes())
PAGE = 4096
KINDS = ["sqlite", pytest.param("postgres", marks=postgres.needed)]


@pytest.fixture(scope="module")
def new_server(tmp_path_factory, django_db_blocker):
    """Within `with new_server(kind)`, Django has an empty database and a new data folder."""

    @contextmanager
    def new(kind="sqlite"):
        folder = tmp_path_factory.mktemp("data")
        key_file = folder / "secret_key"
        own = {"DATA_DIR": folder, "SECRET_KEY_FILE": key_file}
        with ExitStack() as stack:
            stack.enter_context(django_db_blocker.unblock())
            stack.enter_context(override_settings(**own, SECRET_KEY=stored_secret_key(key_file)))
            stack.enter_context(sqlite_files.as_database(folder / "warmunchies.sqlite3"))
            if kind == "postgres":
                url = stack.enter_context(postgres.scratch_database())
                handler = ConnectionHandler({"default": environ.Env.db_url_config(url)})
                connections["default"] = handler["default"]
            yield folder

    return new


@pytest.fixture(scope="module")
def club(new_server):
    """A backup of the first release's club, taken after Bob has signed in."""
    with new_server() as folder:
        (folder / "old").write_bytes(FIRST_RELEASE)
        call_command("restore", folder / "old")
        bob = Client()
        bob.force_login(User.objects.get(username="bob"))
        Throttle.objects.take("a row with an auto_now date", limit=1, seconds=1)
        Player.objects.filter(pk=(last_id := Player.objects.create().pk)).delete()
        call_command("backup", folder / "backup")
        return SimpleNamespace(bob=bob, backup=folder / "backup", rows=every_row(), last_id=last_id)


def every_row():
    return {
        model._meta.label: {row.pop(model._meta.pk.attname): row for row in rows.values()}
        for model in apps.get_models(include_auto_created=True)
        for rows in [model._base_manager.all()]
    }


def edited(content, folder, statement):
    (file := folder / "edited").write_bytes(content)
    with closing(sqlite3.connect(file)) as database:
        database.executescript(statement)
    return file.read_bytes()


def zeroed(content, start, length=PAGE):
    return content[:start] + bytes(length) + content[start + length :]


def assert_refused(content, folder, cause):
    key = (folder / "secret_key").read_text()
    (file := folder / "backup").write_bytes(content)
    with pytest.raises(CommandError, match=cause) as refusal:
        call_command("restore", file)
    assert "\n" not in str(refusal.value)
    assert connection.introspection.table_names() == []
    assert (folder / "secret_key").read_text() == key
    assert list(folder.glob("restoring-*")) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_restored_server_has_every_row_and_its_accounts_stay_signed_in(
    new_server, club, kind, capsys
):
    with new_server(kind) as folder:
        call_command("restore", club.backup)
        assert every_row() == club.rows
        assert capsys.readouterr().err == ""
        with override_settings(SECRET_KEY=stored_secret_key(folder / "secret_key")):
            assert club.bob.get("/me/").wsgi_request.user.username == "bob"
        assert Player.objects.create().pk == club.last_id + 1
        assert Snack.objects.filter(words__contains="fudge", owner__name="Ann").exists()


def test_a_backup_taken_before_an_upgrade_is_migrated_with_its_own_key(new_server):
    with new_server() as old:
        Path(connection.settings_dict["NAME"]).write_bytes(FIRST_RELEASE)
        session = SessionStore()
        session[SESSION_KEY] = str(User.objects.get(username="bob").pk)
        session.create()
        call_command("backup", old / "backup")
    with new_server():
        call_command("restore", old / "backup")
        assert Device.objects.get(session=session.session_key).player.name == "Bob"


@postgres.needed
def test_the_first_release_moves_to_postgres_and_its_dump_restores(new_server):
    with new_server("postgres") as folder:
        (folder / "old").write_bytes(FIRST_RELEASE)
        call_command("restore", folder / "old")
        assert Battle.objects.filter(status="playing").count() == 5
        rows = every_row()
        call_command("backup", folder / "dump")
    stamped = (folder / "dump").read_bytes()
    unstamped = stamped.rpartition(b"\nwarmunchies backup ")[0]
    with new_server("postgres") as folder:
        assert_refused(zeroed(stamped, len(stamped) // 2), folder, "checksum")
        assert_refused(unstamped[:-PAGE], folder, "pg_restore")
        (folder / "dump").write_bytes(unstamped)
        call_command("restore", folder / "dump")
        assert every_row() == rows
    with new_server() as folder:
        assert_refused(stamped, folder, "Set DATABASE_URL")


@postgres.needed
def test_a_row_that_postgres_refuses_is_named_and_nothing_is_kept(new_server):
    with new_server("postgres") as folder:
        too_long = "UPDATE battles_seat SET name = hex(zeroblob(200))"
        assert_refused(edited(FIRST_RELEASE, folder, too_long), folder, "battles_seat.*name")


def test_a_damaged_or_foreign_backup_is_refused_and_nothing_is_kept(new_server, club):
    stamped = club.backup.read_bytes()
    newer = "INSERT INTO django_migrations VALUES (999, 'battles', '9999_later', '2030-01-01')"
    with new_server() as folder:
        for content, cause in [
            (zeroed(stamped, len(stamped) // 2, 64).replace(b"Fudge", b"Nudge"), "checksum"),
            (stamped[:-20], "damaged"),
            (stamped[: len(stamped) // 2], "damaged"),
            (stamped.replace(b'backup {"format":2', b'backup {"format":3'), "newer"),
            (FIRST_RELEASE[:-PAGE], "damaged"),
            (zeroed(FIRST_RELEASE, 20 * PAGE), "damaged"),
            (edited(FIRST_RELEASE, folder, newer), "newer"),
            (edited(b"", folder, "CREATE TABLE battles_battle (id)"), "not a Warmunchies"),
            (b'{"format": 1}', "not a Warmunchies"),
            (b"", "not a Warmunchies"),
        ]:
            assert_refused(content, folder, cause)


def test_a_wiped_page_at_the_end_of_a_long_value_is_noticed(tmp_path):
    fill = f"CREATE TABLE t (value); INSERT INTO t VALUES (printf('%.{3 * PAGE}c', 'x'))"
    content = edited(b"", tmp_path, fill)
    (file := tmp_path / "wiped").write_bytes(zeroed(content, len(content) - PAGE))
    sqlite_files.check_whole(tmp_path / "edited")
    with pytest.raises(sqlite3.DatabaseError, match="wiped"):
        sqlite_files.check_whole(file)


def test_a_key_from_the_environment_is_neither_replaced_nor_backed_up(new_server, club, capsys):
    with new_server() as folder, override_settings(SECRET_KEY_FILE=None, SECRET_KEY="given-key"):
        call_command("restore", club.backup)
        assert "sign in again" in capsys.readouterr().err
        call_command("backup", folder / "backup")
        assert b"given-key" not in (folder / "backup").read_bytes()


@pytest.mark.parametrize("kind", KINDS)
def test_there_is_no_backup_of_no_database(new_server, kind):
    with new_server(kind) as folder, pytest.raises(CommandError, match="no Warmunchies database"):
        call_command("backup", folder / "backup")
    assert list(folder.glob("backup*")) == []


def test_a_backup_that_fails_leaves_no_file(new_server):
    full = OSError(28, "No space left on device")
    with new_server() as folder:
        Path(connection.settings_dict["NAME"]).write_bytes(FIRST_RELEASE)
        with patch("os.fsync", side_effect=full), pytest.raises(CommandError, match="No space"):
            call_command("backup", folder / "backup")
    assert list(folder.glob("backup*")) == []
