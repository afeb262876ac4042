"""Programs and people at one table."""

from datetime import timedelta
from io import StringIO

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from django.utils import timezone

from armybuilder.site import personal_data
from battles import lobby, play
from battles.models import Battle, Move
from tests.battles.api.programs import Table, call, refusal
from tests.battles.tables import address, battle_between, play_on, reloaded

pytestmark = pytest.mark.django_db


def joined(guest, table):
    response = guest.post(table.made["seats"][1]["invitation"], {"seat1-name": "Ann"})
    assert response.status_code == 302
    return table.battle


def hosted(host, *others):
    whos = {f"seat{number}-who": who for number, who in enumerate(("me", *others))}
    assert host.post("/play/robots/", whos).status_code == 302
    return Battle.objects.get(host=host.player)


def resigned(battle):
    play.resign(battle, battle.seating[1])
    return battle


def test_a_battle_waits_at_frame_0_for_its_friend(guest):
    table = Table("program", {"who": "friend", "entry": {"name": "Reds", "counts": {"red": 18}}})
    program, friend = table.made["seats"]
    assert (program["invitation"], friend["token"]) == (None, None)
    waiting = {"number": 0, "waiting_on": None, "outcome": None, "events": [], "actions": []}
    assert waiting.items() <= table.frame(0).items()
    assert refusal(table.act(0, 0, {}))[0] == 409
    watched = guest.get(table.made["url"]).text
    assert friend["invitation"][-23:] not in watched
    assert program["token"] not in watched
    assert "Reds" in guest.get(friend["invitation"]).text

    assert joined(guest, table).game.setup.entries[1].name == "Reds"
    assert table.frame(0)["number"] == 1
    assert "Program v Ann" in guest.get("/battles/").text


def test_a_program_resigns_out_of_turn_but_only_its_own_battle_and_while_it_is_under_way():
    table, waiting = Table("program", "program"), Table("program", "friend")
    for token in (None, waiting.tokens[0]):
        assert refusal(call("POST", f"{table.path}/resign", token=token))[0] == 401
    assert refusal(waiting.resign(0))[0] == 409

    asked = table.frame()["waiting_on"]
    frame = table.resign(1 - asked).json()
    assert (frame["kind"], frame["seat"], frame["you"]) == ("concession", 1 - asked, 1 - asked)
    assert frame["outcome"]["winners"] == [asked]
    assert refusal(table.resign(asked)) == (409, "This battle is over.")


def test_the_others_play_on_when_one_of_three_robots_resigns():
    table = Table("program", "program", "program", game="robots")
    assert table.resign(0).json()["outcome"] is None
    assert refusal(table.resign(0))[0] == 422
    assert table.play().status_code == 200


def test_only_the_host_is_shown_a_programs_token(new_guest):
    host, friend = new_guest("Host"), new_guest("Friend")
    battle = hosted(host, "program", "friend")
    token = battle.seating[1].token

    def command():
        page = BeautifulSoup(host.get(address("table", battle)).text, "html.parser")
        return page.find(id="command-1")["value"]

    api = "http://testserver/api/v1"
    expected = f"curl -fsS {api}/bot.py | python3 - {api}/battles/{battle.pk} {token}"
    assert command() == expected
    friend.post(f"/invitations/{battle.seating[2].invitation}/")
    assert command() == expected
    assert call("GET", f"/battles/{battle.pk}", token=token).json()["you"] == 1
    pages = [address(name, battle) for name in ("table", "frames", "log", "replay", "status")]
    for page in [*pages, "/battles/", "/me/data/"]:
        response = friend.get(page)
        assert (response.status_code, token in response.text) == (200, False)


def test_a_program_takes_its_seat_back_from_a_stand_in_by_playing(guest):
    table = Table("program", "friend", turn_clock_minutes=2)
    play_on(joined(guest, table), until=lambda battle: battle.waiting_on == 0)
    Battle.objects.update(waiting_since=timezone.now() - timedelta(minutes=3))
    guest.post(address("stand-in", table.battle, 1))
    assert table.battle.seating[0].has_stand_in
    assert table.play().status_code == 200
    assert not table.battle.seating[0].bot


def test_the_host_alone_can_let_a_bot_play_for_a_program(guest, new_guest):
    battle = hosted(guest, "program")
    assert new_guest().post(address("seat-bot", battle, 1)).status_code == 403
    guest.post(address("seat-bot", battle, 1))
    assert reloaded(battle).seating[1].has_stand_in


def test_a_rematch_seats_the_program_again_with_a_token_of_the_askers(guest):
    table = Table({"who": "program", "name": "Hal"}, "friend")
    seat = lobby.rematch(resigned(joined(guest, table)), guest.player).seating[0]
    assert (seat.name, seat.is_program, seat.feeds) == ("Hal", True, "audience")
    assert seat.token != table.tokens[0]


def test_a_programs_battle_outlasts_a_friend_who_deletes_their_data(new_guest):
    waiting, first = Table("program", "friend", "friend", game="robots"), new_guest()
    joined(first, waiting)
    joined(first, playing := Table("program", "friend"))
    personal_data.erase(first.player)
    assert playing.frame(0)["outcome"]["winners"] == [0]
    assert not joined(new_guest(), waiting).seating[1].is_open  # By the same invitation.


def test_a_lobbys_next_host_does_not_learn_the_old_token(new_guest):
    host, friend = new_guest(), new_guest()
    battle = hosted(host, "program", "friend", "friend")
    token = battle.seating[1].token
    friend.post(f"/invitations/{battle.seating[2].invitation}/")
    personal_data.erase(host.player)
    assert reloaded(battle).host == friend.player
    assert reloaded(battle).seating[1].token not in ("", token)


def test_prune_takes_finished_battles_only_if_they_are_nobodys(guest):
    friends = resigned(joined(guest, Table("program", "friend")))
    hosts = resigned(battle_between(guest, "easy"))
    resigned(Table("program", "program").battle)
    Table("program", "friend")
    long_ago = timezone.now() - timedelta(days=200)
    Battle.objects.update(created=long_ago)
    Move.objects.update(created=long_ago)
    recent = resigned(Table("program", "program").battle)
    call_command("prune", stdout=StringIO())
    assert set(Battle.objects.all()) == {friends, hosts, recent}
