"""A new game is a folder, its templates and one line in the registry."""

import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from battles.games import RULESETS
from battles.models import Battle
from tests.battles.sixth_game import RULESET
from tests.battles.tables import address, post_action, reloaded


@pytest.fixture(autouse=True)
def registered(monkeypatch, settings):
    monkeypatch.setitem(RULESETS, RULESET.id, RULESET)
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], Path(__file__).parent / "templates"]}]


@pytest.mark.parametrize("page", ["/", "/battles/", "/rules/", "/rules/race/", "/play/race/"])
def test_the_site_lists_it(guest, page):
    assert "Crumb Race" in guest.get(page).text


def test_it_gets_the_lobby_the_table_and_the_log(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    ann.post("/play/race/", {"seat0-who": "me", "seat0-name": "Ann", "seat1-who": "friend"})
    battle = Battle.objects.get(status="lobby")
    bob.post(f"/invitations/{battle.seating[1].invitation}/", {"seat1-name": "Bob"})
    assert "crumb-1" in ann.get(address("table", battle)).text

    offered = ann.get(address("controls", battle), {"seen": 1}).json()["selections"][""]["choices"]
    assert [choice["action"] for choice in offered] == [{"type": "step"}, {"type": "dash"}]
    for player in (ann, bob, ann, bob, ann):
        frame = post_action(player, reloaded(battle), '{"type": "step"}').json()
    assert frame["outcome"]["winners"] == [0]
    assert [piece["at"] for piece in frame["scene"]["pieces"]] == [[3, 0], [2, 1]]
    assert "Ann wins" in bob.get(address("table", battle)).text
    assert "Ann reaches square 3." in bob.get(address("log", battle)).text


def test_bots_can_simulate_it():
    printed = StringIO()
    call_command("simulate", "race", "--games=20", "--workers=1", "--json", stdout=printed)
    assert sum(json.loads(printed.getvalue())["wins"]) == 20
