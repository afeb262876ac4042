"""The offer of standing orders, and cheers."""

from datetime import timedelta

import pytest
from django.utils import timezone

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.samples import all_samples
from battles import lobby
from battles.games import RULESETS
from battles.models import Seat
from battles.table.pages import TablePage
from tests.battles.tables import address, battle_between, loaded, play_on

DAY = timedelta(days=1)


@pytest.fixture
def pair(new_guest):
    return new_guest("Ann"), new_guest("Bob")


def offer(battle, client):
    return TablePage(loaded(battle), client.player).orders_offer


def test_orders_are_offered_to_each_player_until_they_answer(pair, guest):
    ann, bob = pair
    battle = battle_between(ann, bob, turn_clock=DAY)
    assert "Leave standing orders?" in ann.get(address("table", battle)).text
    ann.post(address("habits", battle, 0), {"habits0-medic": "ask", "habits0-feeds": "me"})
    assert [bool(offer(battle, each)) for each in (ann, bob, guest)] == [False, True, False]
    play_on(battle, until=lambda battle: battle.latest.round > 1)
    assert not offer(battle, bob)


def test_only_a_slow_battle_with_questions_offers_orders(pair):
    ann, bob = pair
    quick = battle_between(ann, bob, turn_clock=timedelta(minutes=10))
    unclocked = battle_between(ann, bob)
    assert not offer(unclocked, ann)
    Seat.objects.update(seen_at=timezone.now() - timedelta(hours=1))
    assert offer(unclocked, ann)
    assert not offer(quick, ann)
    assert not offer(battle_between(ann, "easy", turn_clock=DAY), ann)
    assert not offer(battle_between(ann, bob, game="robots", turn_clock=DAY), ann)


def test_the_offer_asks_only_what_my_army_can_be_asked(pair):
    samples = [army for army in all_samples().values() if army.ruleset == "warmunchies"]
    units = [unit for army in samples for unit in army.units if not unit.parts]
    seats = [
        lobby.player_seat(client.player, "", Army(ruleset="warmunchies", units=(unit,)))
        for client, faction in zip(pair, ("chocolate", "cookies"), strict=True)
        for unit in [next(unit for unit in units if unit.label.faction == faction)]
    ]
    battle = lobby.open_battle(RULESETS["warmunchies"], seats, host=None, turn_clock=DAY)
    chocolate, cookies = ({f.name for f in offer(battle, each).visible_fields()} for each in pair)
    assert {"flee", "melt"} <= chocolate
    assert "flee" in cookies
    assert not cookies & {"melt", "energy", "bravado"}


def cheers_seen(battle, client):
    seats = TablePage(loaded(battle), client.player).frame["table"]["seats"]
    return [seat["cheer"] and seat["cheer"]["text"] for seat in seats]


def test_a_cheer_is_canned_paced_and_no_move(pair):
    ann, bob = pair
    battle = battle_between(ann, bob)
    lines = ["Meet me outside", "toast", "luck"]
    replies = [ann.post(address("cheer", battle), {"line": line}) for line in lines]
    assert [reply.status_code for reply in replies] == [400, 204, 429]
    assert cheers_seen(battle, bob) == ["You are toast!", None]
    assert (loaded(battle).number, loaded(battle).revision) == (battle.number, battle.revision)

    assert ann.get("/me/data/").json()["battles"][0]["my_seats"][0]["cheer"] == "toast"
    ann.post("/me/delete/")
    assert cheers_seen(battle, bob) == [None, None]


def test_there_is_nobody_to_cheer_against_a_bot_or_on_one_device(guest):
    for opponent in ("easy", guest):
        assert "cheer-menu" not in guest.get(address("table", battle_between(guest, opponent))).text
