import pytest
from django.test import Client
from hypothesis import settings

from armybuilder.models import Player
from armybuilder.players import GUEST_COOKIE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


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
