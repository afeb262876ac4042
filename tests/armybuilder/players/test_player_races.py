"""Signing up, signing in and deleting, against other requests by the same player."""

import copy
from functools import partial
from itertools import islice

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from armybuilder.models import Army, Player, Snack
from armybuilder.rules.labels.label import Label
from tests.armybuilder.site.visits import PASSWORD, link, sign_in, sign_up, whose
from tests.interleaving import races

pytestmark = pytest.mark.usefixtures("transactional_db")


def another_tab(browser):
    tab = Client()
    tab.cookies = copy.deepcopy(browser.cookies)
    return tab


def new_army(browser):
    return browser.post(reverse("armies:new"), {"ruleset": "warmunchies"})


def test_signing_up_twice_makes_one_account_that_holds_everything(new_guest):
    def prepare(round):
        guest, name = new_guest(), f"ann{round}"
        army = Army.objects.create(owner=guest.player)
        return partial(sign_up, guest, name), partial(sign_up, another_tab(guest), name), army, name

    # Once the first holds the guest's lock, every later round is the same.
    for first, second, army, name in islice(races(prepare), 10):
        assert sorted([first.status_code, second.status_code]) == [200, 302]
        assert Army.objects.get(pk=army.pk).owner.user.username == name


def test_an_army_made_while_another_tab_signs_in_joins_the_account(new_guest):
    account = Player.objects.create(user=User.objects.create_user("ann", password=PASSWORD))

    def prepare(round):
        guest = new_guest()
        tab = another_tab(guest)
        return partial(new_army, tab), partial(sign_in, guest), guest

    for made, _, browser in races(prepare):
        browser.cookies.update(made.cookies)
        assert whose(browser) == account
        assert made.url in [army.get_absolute_url() for army in account.armies.all()]


def test_a_write_that_deleting_my_data_overtakes_says_so(new_guest):
    def prepare(round):
        guest = new_guest()
        delete = partial(another_tab(guest).post, reverse("delete-my-data"))
        return partial(guest.post, reverse("players:me"), {"name": "Ann"}), delete, guest.player

    statuses = set()
    for made, deleted, player in races(prepare):
        statuses.add(made.status_code)
        assert deleted.url == "/"
        assert not Player.objects.filter(key=player.key).exists()
        assert ("deleted your data" in made.text) == (made.status_code == 409)
    assert statuses == {302, 409}


def test_deleting_my_data_takes_a_unit_that_is_being_added(new_guest):
    def prepare(round):
        guest = new_guest()
        url = reverse("armies:add-unit", args=[Army.objects.create(owner=guest.player).pk])
        delete = partial(another_tab(guest).post, reverse("delete-my-data"))
        return partial(guest.post, url, {"snack": fudge.token}), delete

    fudge = Snack.from_label(Label(name="Fudge", serving_g=30, pieces_per_serving=2))
    fudge.save()
    for added, deleted in races(prepare):
        assert added.status_code in (302, 404)
        assert (deleted.url, Army.objects.count()) == ("/", 0)


def test_changing_my_password_does_not_bring_back_a_deleted_account():
    def prepare(round):
        laptop, phone = Client(), Client()
        sign_up(laptop)
        sign_in(phone)
        new = dict.fromkeys(["new_password1", "new_password2"], PASSWORD)
        change = partial(laptop.post, reverse("players:password"), new | {"old_password": PASSWORD})
        return change, partial(phone.post, reverse("delete-my-data"))

    for changed, deleted in races(prepare):
        assert changed.status_code in (302, 409)
        assert User.objects.exists() == (deleted.url != "/")
        User.objects.all().delete()


def test_two_devices_cannot_end_each_other(new_guest):
    def prepare(round):
        laptop, phone = new_guest(), Client()
        link(laptop, phone)
        first, second = laptop.player.devices.order_by("pk")
        return (
            partial(laptop.post, reverse("players:end-device", args=[second.pk])),
            partial(phone.post, reverse("players:end-device", args=[first.pk])),
            (laptop, phone),
        )

    for *_, browsers in races(prepare):
        assert sorted(whose(browser) is None for browser in browsers) == [False, True]
