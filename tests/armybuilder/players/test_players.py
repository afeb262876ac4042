"""Guests, accounts, a second device, and a player's own data."""

from datetime import timedelta

from django.contrib import admin
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from armybuilder.models import Army, Player, Snack
from armybuilder.players.identity import GUEST_COOKIE
from armybuilder.rules.labels.label import Label
from battles.models import Battle
from tests.armybuilder.site.visits import PASSWORD, device_link, sign_in, sign_up, whose
from tests.battles.tables import address, battle_between, reloaded


def test_looking_makes_no_player_and_the_first_write_does(client, db):
    client.get("/")
    assert not Player.objects.exists()
    cookie = client.post(reverse("players:me"), {"name": "Ann"}).cookies[GUEST_COOKIE]
    assert (cookie.value, cookie["httponly"]) == (Player.objects.get().key, True)
    assert cookie["max-age"] > timedelta(days=365).total_seconds()


def test_a_guests_cookie_renews_itself_once_a_day(guest):
    assert GUEST_COOKIE not in guest.get("/").cookies
    Player.objects.update(last_seen=timezone.now() - timedelta(days=2))
    assert guest.get("/").cookies[GUEST_COOKIE].value == guest.player.key
    assert GUEST_COOKIE not in guest.get("/").cookies


def test_a_new_account_adopts_the_guests_armies_and_battles(guest):
    army, battle = Army.objects.create(owner=guest.player), battle_between(guest, "easy")
    assert "with all that you had as a guest" in sign_up(guest, follow=True).text

    elsewhere = Client()
    sign_in(elsewhere, "Ann")
    player = whose(elsewhere)
    assert (list(player.armies.all()), list(Battle.objects.of(player))) == ([army], [battle])
    assert reloaded(battle).seating[0].player == player


def test_signing_in_adds_a_guests_things_to_the_accounts(guest):
    account = Player.objects.create(user=User.objects.create_user("ann", password=PASSWORD))
    for owner in (account, guest.player):
        Army.objects.create(owner=owner)
        Snack.from_label(Label(name="Home-made fudge"), owner).save()
    sign_in(guest)
    assert (account.armies.count(), Snack.objects.filter(owner=account).count()) == (2, 2)
    guest.post(reverse("players:sign-out"))
    assert whose(guest) is None


def test_signing_in_keeps_every_allergy_of_the_guests_and_the_accounts(guest):
    user = User.objects.create_user("ann", password=PASSWORD)
    Player.objects.create(user=user, allergies=["milk"])
    Player.objects.filter(user=None).update(allergies=["peanuts"], wants_alcohol=True)
    sign_in(guest)
    data = guest.get(reverse("download-my-data")).json()
    assert (data["allergies"], data["wants_alcohol"]) == (["milk", "peanuts"], True)
    assert "Allergic to" in guest.get(reverse("players:me")).text


def test_the_admin_has_no_page_for_anything_of_a_players():
    assert {model.__name__ for model in admin.site._registry} == {"Group", "Snack", "User"}


def test_signing_up_while_signed_in_makes_no_second_account(client, db):
    assert "Your account is ready." in sign_up(client, follow=True).text
    assert "You are signed in as ann" in client.get(reverse("players:sign-up")).text
    assert "no account was made" in sign_up(client, "bob", follow=True).text
    assert whose(client).user == User.objects.get()


def test_tries_at_a_password_are_limited_on_the_admins_page_too(client, db):
    assert {sign_in(client).status_code for _ in range(10)} == {200}
    assert sign_in(client).status_code == 429
    assert client.post("/admin/login/").status_code == 429


def test_new_battles_are_limited(guest):
    url = reverse("battles:new", args=["robots"])
    statuses = [guest.post(reverse("battles:quick", args=["none"])).status_code for _ in range(60)]
    refusal = guest.post(url)
    assert (set(statuses), refusal.status_code) == ({404}, 429)
    assert "60 new battles a minute" in refusal.text


def test_a_device_link_works_once_and_keeps_both_devices_things(guest, new_guest):
    phone, thief = new_guest(), Client()
    Army.objects.create(owner=phone.player)
    link = device_link(guest)
    phone.get(link)
    assert whose(phone) == phone.player
    phone.post(link)
    thief.post(link)
    assert (whose(phone), whose(guest), whose(thief)) == (guest.player, guest.player, None)
    assert guest.player.armies.count() == 1


def test_a_device_link_expires(guest):
    link, phone = device_link(guest), Client()
    Player.objects.update(device_link_expires=timezone.now())
    assert "used or has expired" in phone.post(link, follow=True).text
    assert whose(phone) is None


def test_my_data_holds_my_things_and_no_secret(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    Army.objects.create(owner=ann.player, name="Bear patrol")
    Army.objects.create(owner=bob.player, name="Not hers")
    battle = battle_between(ann, bob)
    reply = ann.get(reverse("download-my-data"))
    assert [army["name"] for army in reply.json()["armies"]] == ["Bear patrol"]
    (exported,) = reply.json()["battles"]
    assert (exported["players"], len(exported["log"])) == (["Ann", "Bob"], 1)
    assert battle.seed not in reply.text


def test_my_data_says_who_won_each_battle_and_why(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    ann.post(address("resign", battle_between(ann, bob), 0))
    battle_between(ann, bob)
    over, under_way = ann.get(reverse("download-my-data")).json()["battles"]
    assert (over["result"]["winners"], under_way["result"]) == ([1], None)
    assert "resign" in over["result"]["reason"]


def test_deleting_my_data_leaves_my_opponent_their_battle(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    Army.objects.create(owner=ann.player)
    battle_between(ann, "easy")
    shared = battle_between(ann, bob)
    ann.post(reverse("delete-my-data"))
    assert (list(Player.objects.all()), list(Battle.objects.all())) == ([bob.player], [shared])
    assert not Army.objects.exists()
    assert reloaded(shared).seating[0].name == "A former player"
    assert "Bob wins" in bob.get(address("table", shared)).text


def test_deleting_my_data_deletes_my_account(client, db):
    User.objects.create_user("ann", password=PASSWORD)
    sign_in(client)
    client.post(reverse("delete-my-data"))
    assert (User.objects.count(), Player.objects.count()) == (0, 0)


def test_deleting_says_so_only_when_it_did(guest):
    tablet = Client()
    tablet.cookies[GUEST_COOKIE] = guest.player.key
    sign_up(guest)
    assert "nothing to delete here" in tablet.get(reverse("delete-my-data")).text
    page = tablet.post(reverse("delete-my-data"), follow=True).text
    assert ("Nothing was deleted" in page, "Your data is deleted" in page) == (True, False)
    assert "Your data is deleted" in guest.post(reverse("delete-my-data"), follow=True).text


def test_a_guests_delete_page_does_not_delete_the_account_that_they_then_sign_in_to(guest):
    Player.objects.create(user=User.objects.create_user("ann", password=PASSWORD))
    shown = guest.get(reverse("delete-my-data")).context["player"]
    sign_in(guest)
    reply = guest.post(reverse("delete-my-data"), {"player": shown.pk}, follow=True)
    assert "Nothing was deleted" in reply.text
    assert User.objects.exists()
