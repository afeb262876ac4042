"""A walk over every route, as the owner, their opponent, a spectator and a stranger."""

import pytest
from django.test import Client

from battles.games import RULESETS
from tests.armybuilder.site.routes import (
    ACCESS,
    HOSTILE,
    Club,
    body,
    everything_stored,
    routes,
    undone,
)
from tests.battles.tables import address, easy_action, play_on

REFUSED = {403, 404, 405}


@pytest.fixture
def club(new_guest):
    return Club(new_guest)


def test_every_route_says_who_may_use_it():
    assert {name for name, _ in routes()} == set(ACCESS)


@pytest.mark.parametrize("role", ["owner", "opponent", "spectator", "stranger"])
def test_each_route_admits_only_whom_it_should(club, role):
    client = getattr(club, role, None) or Client()
    sent = {
        "seen": club.battle.number,
        "action": easy_action(club.battle),
        "snack": club.snack.token,
    }
    secrets = [club.battle.seed, club.lobby.seed, club.owner.player.key, club.opponent.player.key]
    secrets.append(club.device.key)
    if role != "owner":
        secrets += [club.lobby.seating[1].invitation, club.owner.player.device_link]
    stored = everything_stored()

    visits = [(name, club.address(name, parameters)) for name, parameters in routes()]
    for name, url in [*visits, ("battles:table", address("table", club.lobby))]:
        with undone(client):
            looked = client.get(url)
            page = body(looked)
            posted = client.post(url, sent)
            statuses = {looked.status_code, posted.status_code}
            if role in ACCESS[name]:
                assert statuses - REFUSED, name
            else:
                assert statuses <= REFUSED, name
                assert everything_stored() == stored, name
        assert [s for s in secrets if s not in url and s in page + body(posted)] == [], name
        assert "default-src 'self'" in looked["Content-Security-Policy"], name


def test_looking_changes_nothing(club):
    stored = everything_stored()
    for name, parameters in routes():
        body(club.owner.get(club.address(name, parameters)))
    assert everything_stored() == stored


def test_no_route_takes_a_post_without_its_csrf_token(club):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = club.owner.cookies
    replies = {name: forged.post(club.address(name, each)).status_code for name, each in routes()}
    assert set(replies.values()) == {403}, replies


def test_the_admin_is_for_staff(club):
    assert club.owner.get("/admin/armybuilder/snack/").url.startswith("/admin/login/")


@pytest.mark.parametrize("game", RULESETS)
def test_hostile_names_stay_text(new_guest, game):
    club = Club(new_guest, game)
    own_pages = ("battles:", "armies:") if game != "warmunchies" else ""
    urls = [club.address(name, each) for name, each in routes() if name.startswith(own_pages)]
    replies = [club.owner.get(url) for url in urls]
    play_on(club.battle)
    replies += [club.owner.get(address(name, club.battle)) for name in ("table", "log", "replay")]

    for reply in replies:
        where = reply.request["PATH_INFO"]
        if reply.get("Content-Type", "").startswith("text/html"):
            assert "<script>x" not in body(reply).lower(), where
            assert "<img src=x" not in body(reply).lower(), where
            assert " style=" not in body(reply), where
        elif HOSTILE[:9] in body(reply):
            is_data = reply["Content-Type"] in ("application/json", "text/event-stream")
            assert is_data or reply["Content-Disposition"].startswith("attachment"), where
            assert reply["X-Content-Type-Options"] == "nosniff", where


def test_search_engines_are_kept_to_the_home_page_and_the_rules(client):
    assert client.get("/robots.txt").text.splitlines()[-1] == "Disallow: /"
