import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone
from py_vapid import Vapid

from battles import lobby
from battles.alerts import due
from battles.alerts.posting import post_all
from battles.live import alerts
from battles.models import Subscription
from battles.nights.models import Night
from tests.armybuilder.site.visits import link, sign_up
from tests.battles.tables import address, battle_between, loaded, play_on
from tests.push_stand_in import PushStandIn

DAY = timedelta(days=1)


@pytest.fixture
def service(settings):
    with PushStandIn() as service:
        settings.PUSH_SERVICES = [service.url]
        yield service


@pytest.fixture
def pair(new_guest, service):
    """Each has turned alerts on."""
    pair = new_guest("Ann"), new_guest("Bob")
    for client in pair:
        client.post("/alerts/", service.subscription(client.player.name))
    return pair


@pytest.fixture
def later(service, monkeypatch):
    """Lets time pass, and gives the titles that each browser then receives."""
    real_now, passed = timezone.now, []
    monkeypatch.setattr(timezone, "now", lambda: real_now() + sum(passed, timedelta()))

    def wait(**duration):
        passed.append(timedelta(**duration))
        post_all(due.claim_due())
        return sorted((name, alert["title"]) for name, alert in service.take_alerts())

    return wait


def anns_turn(pair, **options):
    """Bob has just played."""
    battle = play_on(battle_between(*pair, **options), until=lambda b: b.waiting_on == 1)
    return play_on(battle, until=lambda b: b.waiting_on == 0)


def look(client, battle):
    client.post(address("here", battle), {"seen": battle.number})


def test_an_alert_is_encrypted_signed_and_leads_to_the_table(pair, service, monkeypatch):
    monkeypatch.setattr(due, "SETTLED_AFTER", timedelta())
    battle = anns_turn(pair)
    post_all(due.claim_due())

    [(_, headers, body)] = service.requests
    token, key = re.fullmatch(r"vapid t=(.+),\s*k=(.+)", headers["Authorization"]).groups()
    signed, _, signature = token.rpartition(".")
    assert key == pair[0].get("/alerts/").json()["key"]
    assert Vapid.from_raw_public(key.encode()).verify_token(signed.encode(), signature)
    assert b"Your turn" not in body
    alert = {"title": "Your turn!", "body": str(battle), "path": battle.get_absolute_url()}
    assert service.take_alerts() == [("Ann", alert)]


def test_there_is_one_alert_for_each_turn(pair, later):
    battle = anns_turn(pair)
    assert later(seconds=1) == []
    assert later(seconds=15) == [("Ann", "Your turn!")]
    assert later(hours=1) == []
    play_on(battle, until=lambda battle: battle.waiting_on == 1)
    assert later(seconds=15) == [("Bob", "Your turn!")]


def test_there_is_none_for_a_turn_that_was_seen(pair, later):
    look(pair[0], anns_turn(pair))
    assert later(seconds=15) == later(hours=1) == []


def test_one_who_left_just_before_their_turn_is_told_once_they_count_as_away(pair, later):
    battle = play_on(battle_between(*pair), until=lambda battle: battle.waiting_on == 1)
    look(pair[0], battle)
    play_on(battle, until=lambda battle: battle.waiting_on == 0)
    assert later(seconds=15) == []
    assert later(seconds=35) == [("Ann", "Your turn!")]


def test_there_is_none_against_a_bot_on_one_device_or_at_a_real_table(pair, later):
    ann, _ = pair
    anns_turn([ann, "easy"])
    anns_turn([ann, ann])
    battle_between(*pair, game="warmunchies", table="real")
    assert later(minutes=1) == []


def test_the_clock_warns_once_with_a_quarter_left(pair, later):
    look(pair[0], anns_turn(pair, turn_clock=DAY))
    assert later(hours=17, minutes=59) == []
    assert later(minutes=2) == [("Ann", "Your clock is nearly out.")]
    assert later(hours=1) == later(hours=9) == []


def test_a_seat_taken_and_the_first_turn_are_one_alert(pair, later):
    ann, bob = pair
    battle = battle_between(ann, None)
    assert later(minutes=1) == []
    seat = battle.seating[1]
    entry = lobby.likely_entry(battle, seat)
    look(bob, lobby.fill_seat(seat.invitation, lobby.player_seat(bob.player, "Bob", entry)))
    turn = " Your turn!" if loaded(battle).waiting_on == 0 else ""
    assert later(seconds=15) == [("Ann", f"Bob has taken a seat.{turn}")]
    assert later(hours=1) == []


def test_a_paired_round_tells_each_player_once_where_they_sit(
    pair, guest, service, later, django_capture_on_commit_callbacks
):
    terms = {"system": "swiss", "swiss_rounds": 2, "round_minutes": 30}
    url = guest.post("/nights/", {"game_id": "warriors", "table": "online", **terms}).url
    for client in pair:
        client.post(f"{url}join/", {"name": client.player.name})
    alerts.waiting.clear()
    with django_capture_on_commit_callbacks(execute=True):
        guest.post(f"{url}rounds/1/")
    post_all(alerts.waiting)

    told = {"title": f"Round 1 of {Night.objects.get()} is paired", "path": url}
    assert dict(service.take_alerts()) == {
        "Ann": {**told, "body": "Table 1, against Bob."},
        "Bob": {**told, "body": "Table 1, against Ann."},
    }
    assert later(seconds=15) == []


def test_of_two_workers_that_find_an_alert_only_one_sends_it(pair, monkeypatch):
    monkeypatch.setattr(due, "SETTLED_AFTER", timedelta())
    anns_turn(pair)
    found = list(due._seats_with_news(timezone.now()))
    monkeypatch.setattr(due, "_seats_with_news", lambda now: found)
    assert [len(list(due.claim_due())) for _ in range(2)] == [1, 0]


@pytest.mark.parametrize(("status", "is_kept"), [(410, False), (404, False), (503, True)])
def test_only_a_dead_subscription_is_dropped(pair, service, later, status, is_kept, caplog):
    service.status = status
    anns_turn(pair)
    later(seconds=15)
    assert Subscription.objects.of(pair[0].player.pk).exists() == is_kept
    assert "/Ann" not in caplog.text


def test_nothing_reaches_a_host_that_is_not_listed(pair, service, later):
    ann, bob = pair
    with PushStandIn() as unlisted:
        refused = ann.post("/alerts/", unlisted.subscription("Ann"))
        assert "does not know this browser's push service" in refused.json()["refusal"]

        service.status, service.location = 307, f"{unlisted.url}/Ann"
        battle = anns_turn(pair)
        assert later(seconds=15) == [("Ann", "Your turn!")]

        # As if the operator had taken it off the list.
        Subscription.objects.of(bob.player.pk).update(**unlisted.subscription("Bob"))
        play_on(battle, until=lambda battle: battle.waiting_on == 1)
        assert later(seconds=15) == []
        assert unlisted.requests == []


@pytest.mark.parametrize("field", ["public_key", "secret"])
def test_unreadable_keys_are_refused(guest, service, field):
    sent = service.subscription("Ann")
    sent[field] = "A" * 87
    assert "cannot be read" in guest.post("/alerts/", sent).json()["refusal"]


def test_each_device_is_alerted_until_it_turns_them_off(pair, service, later):
    ann, tablet = pair[0], Client()
    link(ann, tablet)
    tablet.post("/alerts/", service.subscription("tablet"))
    anns_turn(pair)
    assert [name for name, _ in later(seconds=15)] == ["Ann", "tablet"]
    ann.post("/alerts/off/")
    anns_turn(pair)
    assert [name for name, _ in later(seconds=15)] == ["tablet"]


def test_a_device_that_loses_its_access_loses_its_alerts(pair, service, later):
    for client in pair:
        sign_up(client, client.player.name)
        client.post("/alerts/", service.subscription(client.player.name))
        client.player = User.objects.get(username=client.player.name).player
    anns_turn(pair)
    assert Subscription.objects.count() == 2
    User.objects.filter(username="Ann").update(password="changed")
    pair[1].post("/me/sign-out/")
    assert later(seconds=15) == []
    assert not Subscription.objects.exists()


def test_alerts_are_part_of_my_data(pair):
    ann, _ = pair
    data = ann.get("/me/data/")
    assert len(data.json()["alerts"]) == 1
    assert Subscription.objects.of(ann.player.pk).get().secret not in data.text
    ann.post("/me/delete/")
    assert Subscription.objects.count() == 1
