import json
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from armybuilder.models import Army, Player
from battles.models import Battle, Move
from tests.battles.tables import address, battle_between, play_on


def prune(*arguments):
    out = StringIO()
    call_command("prune", "--days=30", "--json", *arguments, stdout=out)
    return json.loads(out.getvalue())


@pytest.fixture
def club(new_guest):
    gone, regular = new_guest("Gone"), new_guest("Regular")
    Player.objects.create(name="Member", user=User.objects.create_user("member"))
    Army.objects.create(owner=gone.player)
    finished, slow = battle_between(regular, gone), battle_between(regular, "easy")
    battle_between(regular, "easy")
    regular.post(address("resign", finished, 0))

    long_ago = timezone.now() - timedelta(days=31)
    Player.objects.exclude(name="Regular").update(last_seen=long_ago)
    Battle.objects.update(created=long_ago)
    Move.objects.update(created=long_ago)
    play_on(slow, until=lambda battle: battle.number == 2)
    return {finished, slow}


def test_pruning_takes_only_what_is_abandoned(club):
    assert prune() == {"guests": 1, "battles": 1, "nights": 0, "deleted": True}
    assert {player.name for player in Player.objects.all()} == {"Regular", "Member"}
    assert set(Battle.objects.all()) == club
    assert not Army.objects.exists()


def test_a_dry_run_counts_and_keeps(club):
    assert prune("--dry-run") == {"guests": 1, "battles": 1, "nights": 0, "deleted": False}
    assert (Player.objects.count(), Battle.objects.count()) == (3, 3)
