"""A player's devices, and the keys that let a guest's in."""

import copy
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from armybuilder.models import Army, Device, Player
from armybuilder.players.identity import GUEST_COOKIE, player_with
from armybuilder.players.user_agents import describe_browser
from tests.armybuilder.site.visits import PASSWORD, device_link, link, sign_in, sign_up, whose
from tests.battles.tables import battle_between

pytestmark = pytest.mark.django_db

WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} Mobile/15E Safari/604.1"
WINDOWS = f"Mozilla/5.0 (Windows NT 10.0; Win64) {WEBKIT} Chrome/126.0 Safari/537.36 Edg/126.0"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {WEBKIT} Chrome/126.0 Mobile Safari/537.36"


def holding(key):
    browser = Client()
    browser.cookies[GUEST_COOKIE] = key
    return browser


def name_myself(browser, name):
    browser.post(reverse("players:me"), {"name": name})


def listed(browser):
    context = browser.get(reverse("players:me")).context
    return [context["this_device"], *context["other_devices"]]


def end(browser, device):
    return browser.post(reverse("players:end-device", args=[device.pk]), follow=True)


@pytest.fixture(params=["guest", "account"])
def laptop_and_phone(request):
    laptop, phone = (Client(headers={"User-Agent": agent}) for agent in (WINDOWS, IPHONE))
    name_myself(laptop, "Ann")
    if request.param == "guest":
        link(laptop, phone)
    else:
        sign_up(laptop)
        sign_in(phone)
    return laptop, phone


def test_a_tablet_keeps_what_it_builds_after_the_laptop_signs_up(guest):
    laptop, tablet = guest, holding(guest.player.key)  # As the first release linked them.
    sign_up(laptop)
    tablet.post(reverse("armies:new"), {"ruleset": "warmunchies"})
    laptop.post(reverse("players:sign-out"))
    assert whose(laptop) is None
    sign_in(laptop)
    assert Army.objects.get().owner == whose(tablet) != whose(laptop)


def test_signing_out_never_uncovers_a_guest(guest):
    laptop = Client()
    sign_up(laptop)
    laptop.cookies[GUEST_COOKIE] = guest.player.key  # The first release left this behind.
    laptop.post(reverse("players:sign-out"))
    assert (whose(laptop), whose(guest)) == (None, guest.player)


def _prune(browser):
    Player.objects.update(last_seen=timezone.now() - timedelta(days=181))
    call_command("prune")


def _end_from_another_device(browser):
    link(browser, other := Client())
    end(other, listed(other)[1])


@pytest.mark.parametrize(
    "retire",
    [
        sign_up,
        lambda browser: browser.post(reverse("delete-my-data")),
        lambda browser: link(Client(), browser),
        _end_from_another_device,
        _prune,
    ],
    ids=["sign-up", "deletion", "joining a guest", "ending", "pruning"],
)
def test_a_retired_key_never_lives_again(guest, retire):
    browser = Client()
    browser.get(
        reverse("battles:invitation", args=[battle_between(guest, None).seating[1].invitation])
    )
    promise = browser.cookies[GUEST_COOKIE].value
    name_myself(browser, "Ann")
    key = browser.cookies[GUEST_COOKIE].value
    assert whose(holding(promise)) == whose(holding(key)) == Player.objects.get(name="Ann")

    retire(browser)
    for cookie in (key, promise):
        name_myself(stale := holding(cookie), "Bob")
        assert whose(stale).name == "Bob"
        assert (Player.objects.guest_with(key), whose(holding(cookie))) == (None, None)


def test_devices_are_listed_with_this_one_first(laptop_and_phone):
    laptop, phone = laptop_and_phone
    assert [*map(str, listed(laptop))] == ["Edge on Windows", "Safari on an iPhone"]
    assert [*map(str, listed(phone))] == ["Safari on an iPhone", "Edge on Windows"]


def test_each_device_has_its_own_last_visit(laptop_and_phone):
    laptop, phone = laptop_and_phone
    Device.objects.update(last_seen=timezone.now() - timedelta(days=3))
    assert "Last seen 3\xa0days ago" in laptop.get(reverse("players:me")).text
    phone.get("/")
    assert timezone.now() - listed(laptop)[1].last_seen < timedelta(hours=1)


@pytest.mark.parametrize("ender", [0, 1])
@pytest.mark.parametrize("ended", [0, 1])
def test_any_device_can_end_any(laptop_and_phone, ender, ended):
    gone, kept = laptop_and_phone[ended], laptop_and_phone[1 - ended]
    cookies = copy.deepcopy(gone.cookies)
    assert "is signed out" in end(laptop_and_phone[ender], listed(gone)[0]).text
    gone.cookies = cookies
    assert (whose(gone), whose(kept).name, len(listed(kept))) == (None, "Ann", 1)


def test_cookies_alone_say_who_the_player_is(laptop_and_phone):
    for browser in laptop_and_phone:
        assert (
            player_with({name: each.value for name, each in browser.cookies.items()}).name == "Ann"
        )
    assert player_with({GUEST_COOKIE: "\0", "sessionid": "no such session"}) is None


def test_a_guest_is_found_in_one_query(guest, django_assert_num_queries):
    link(guest, phone := Client())
    for browser in (guest, phone):
        with django_assert_num_queries(1):
            assert player_with({GUEST_COOKIE: browser.cookies[GUEST_COOKIE].value}) == guest.player


def test_a_guests_only_device_cannot_be_ended(client):
    name_myself(client, "Ann")
    assert "your only device" in end(client, listed(client)[0]).text
    assert whose(client).name == "Ann"


def test_an_ended_device_cannot_come_back_by_a_link_that_it_made(guest):
    link(guest, phone := Client())
    way_back = device_link(phone)
    end(guest, listed(guest)[1])
    phone.post(way_back)
    assert whose(phone) is None


def test_devices_that_share_a_key_can_be_listed_apart_and_ended(guest):
    tablet = holding(guest.player.key)
    guest.post(reverse("players:separate-device"))
    assert whose(tablet) == guest.player
    end(guest, listed(guest)[1])
    assert (whose(guest), whose(tablet)) == (guest.player, None)
    assert Player.objects.guest_with(Player.objects.get().key) == guest.player


def test_signing_out_or_a_new_password_takes_a_device_off_the_list():
    laptop, phone, tablet = Client(), Client(), Client()
    sign_up(laptop)
    sign_in(phone)
    sign_in(tablet)
    phone.post(reverse("players:sign-out"))
    assert len(listed(laptop)) == 2
    new = dict.fromkeys(["new_password1", "new_password2"], "eight gummy worms")
    laptop.post(reverse("players:password"), new | {"old_password": PASSWORD})
    assert (len(listed(laptop)), whose(tablet)) == (1, None)


def test_sessions_from_before_the_list_stay_signed_in_and_can_be_ended():
    laptop, phone = Client(), Client()
    sign_up(laptop)
    sign_in(phone)
    Device.objects.all().delete()
    migration = import_module("armybuilder.migrations.0005_list_signed_in_devices")
    migration.list_sessions(apps, SimpleNamespace(connection=connection))
    end(laptop, listed(laptop)[1])
    assert (whose(laptop).user.username, whose(phone)) == ("ann", None)


@pytest.mark.parametrize(
    ("user_agent", "description"),
    [
        (ANDROID, "Chrome on Android"),
        (IPHONE.replace("Mobile", "CriOS/126.0 Mobile"), "Chrome on an iPhone"),
        (
            "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0",
            "Firefox on Linux",
        ),
        ("<script>", "A browser"),
    ],
)
def test_a_browser_is_described_plainly(user_agent, description):
    assert describe_browser(user_agent) == description
