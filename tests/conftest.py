import os
from random import Random
from types import SimpleNamespace

import pytest
from django.test import Client
from hypothesis import settings

from armybuilder.models import Player
from armybuilder.players.identity import GUEST_COOKIE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("long") and not os.environ.get("CI"):
        pytest.skip("This is long. Set CI to run it.")


@pytest.fixture(autouse=True)
def repeatable_battles(monkeypatch):
    """Each stored battle gets a seed of its own, but the same on every run."""
    draw = Random(0)
    tokens = SimpleNamespace(token_hex=lambda size: draw.randbytes(size).hex())
    monkeypatch.setattr("battles.models.battle.secrets", tokens)


@pytest.fixture
def new_guest(db):
    """Makes test clients that each are a guest; `client.player` is who."""

    def make(name=""):
        client = Client()
        client.player = Player.objects.create(name=name)
        client.cookies[GUEST_COOKIE] = client.player.key
        return client

    return make


@pytest.fixture
def guest(new_guest):
    return new_guest()
