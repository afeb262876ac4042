from datetime import timedelta

import pytest
from django.utils import timezone

from battles import lobby, play
from battles.lobby.records import Record, record_of
from battles.models import Battle, Seat
from tests.battles.tables import address, battle_between, reloaded

DAY, MINUTES = "1440", "2"


@pytest.fixture
def ann(new_guest):
    return new_guest("Ann")


@pytest.fixture
def bob(new_guest):
    return new_guest("Bob")


def post(client, clock=DAY, game="robots", **fields):
    sent = {"seat0-who": "me", "seat0-name": client.player.name, "seat1-who": "anyone"}
    return client.post(f"/play/{game}/", {**sent, "turn_clock": clock, **fields})


def seats_offered(client):
    offered = client.get("/challenges/").context["offered"]
    return [seat.invitation for about, _ in offered for seat, _ in about.public_seats]


def test_anyone_takes_the_seat_and_only_the_first_gets_it(ann, bob, client):
    post(ann, game="lite", **{"rules-format": "club"})
    page = client.get("/challenges/").text
    assert all(words in page for words in ("Ann", "No results yet", "Club", "1\xa0day a turn"))
    assert seats_offered(ann) == []

    [invitation] = seats_offered(bob)
    bob.post(f"/invitations/{invitation}/", {"seat1-name": "Bob"})
    late = client.post(f"/invitations/{invitation}/", {"seat1-name": "Cy"}, follow=True)
    assert "Bob has already taken that seat" in late.text
    assert Battle.objects.get().status == "playing"
    assert seats_offered(client) == []


def test_a_friends_seat_stays_private_beside_a_public_one(ann, bob):
    post(ann, **{"seat2-who": "friend"})
    battle = Battle.objects.get()
    assert seats_offered(bob) == [battle.seating[1].invitation]
    for page in ("/challenges/", address("table", battle)):
        assert battle.seating[2].invitation not in bob.get(page).text


def test_a_short_clock_is_listed_only_while_its_player_waits(ann, bob):
    post(ann, MINUTES)
    assert seats_offered(bob) == []
    ann.post(address("here", Battle.objects.get()), {"seen": 0})
    assert len(seats_offered(bob)) == 1
    Seat.objects.update(seen_at=timezone.now() - timedelta(minutes=1))
    assert seats_offered(bob) == []
    assert "Listed only while you wait" in ann.get("/challenges/").text


def test_a_challenge_leaves_the_list_after_two_weeks_or_with_its_player(ann, bob):
    post(ann)
    Battle.objects.update(created=timezone.now() - timedelta(days=15))
    post(ann)
    assert len(seats_offered(bob)) == 1
    ann.post("/me/delete/")
    assert not Battle.objects.exists()


def test_a_challenge_needs_a_clock_and_a_player_may_post_five(ann):
    assert "needs a turn clock" in post(ann, clock="").text
    assert [post(ann).status_code for _ in range(5)] == [302] * 5
    assert "You have 5 open challenges already" in post(ann).text
    assert Battle.objects.count() == 5


def resigned(loser, *sitters, **options):
    battle = battle_between(*sitters, game="robots", **options)
    play.resign(battle, battle.seating[loser])
    return reloaded(battle)


def test_a_record_counts_only_results_between_people(ann, bob):
    first = resigned(1, ann, bob)
    resigned(0, bob, ann)
    resigned(0, ann, bob)
    Battle.objects.filter(pk=resigned(0, ann, bob).pk).update(winners=[])
    resigned(1, ann, "easy")
    resigned(1, ann, ann)
    battle_between(ann, bob)
    lobby.call_off(lobby.rematch(first, ann.player), bob.player)

    assert record_of(ann.player) == Record(wins=2, losses=1, draws=1)
    assert "1 win, 2 losses, 1 draw" in bob.get("/challenges/").text
    assert ann.get("/me/data/").json()["record"] == {"wins": 2, "losses": 1, "draws": 1}


def test_a_win_outlasts_the_losers_data(ann, bob):
    resigned(1, ann, bob)
    bob.post("/me/delete/")
    assert record_of(ann.player) == Record(wins=1)
