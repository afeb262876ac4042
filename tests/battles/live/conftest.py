import asyncio
from functools import partial
from types import SimpleNamespace

import pytest
from asgiref.sync import sync_to_async

from battles.live import database
from battles.live.rooms import rooms
from battles.live.writer import writer


@pytest.fixture(autouse=True)
def one_connection(db, monkeypatch):
    """The readers and the writer run on the test's thread, and so inside its transaction."""
    here = SimpleNamespace(submit=lambda f, *given: asyncio.ensure_future(sync_to_async(f)(*given)))
    monkeypatch.setattr(database, "_readers", here)
    monkeypatch.setattr(writer, "_hand_over", partial(here.submit, writer._write))
    yield
    rooms.drop(idle_for=0)


@pytest.fixture
def pair(new_guest):
    return new_guest("Ann"), new_guest("Bob")
