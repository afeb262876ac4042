"""Setting up, invitations, rematches and the list of one's battles."""

import copy

import pytest
from django.test import Client
from django.urls import reverse

from battles.games import RULESETS
from battles.models import Battle
from tests.battles.tables import address, battle_between, play_on, post_action, reloaded


def invitation_to(battle):
    return reverse("battles:invitation", args=[battle.seating[-1].invitation])


def untouched(response):
    """What a browser would send from the set-up page, with nothing changed."""
    page = response.context["form"]
    forms = [page.house_rules, *(form for seat in page.seats for form in (seat.sitter, seat.entry))]
    values = {field.html_name: field.value() for form in forms for field in form}
    return {name: value for name, value in values.items() if value not in (None, False)}


def set_up(client, game, **changes):
    url = reverse("battles:new", args=[game])
    return client.post(url, untouched(client.get(url)) | changes)


@pytest.mark.parametrize("game", RULESETS)
def test_a_newcomer_gets_a_battle_against_the_bot_with_one_request(client, db, game):
    page = client.post(reverse("battles:quick", args=[game]), follow=True)
    battle = Battle.objects.get()
    assert (battle.status, page.context["table"].own_seats) == ("playing", battle.seating[:1])
    assert {seat.bot for seat in battle.seating[1:]} == {"easy"}


@pytest.mark.parametrize("game", RULESETS)
def test_the_set_up_page_plays_as_it_comes(guest, game):
    set_up(guest, game)
    battle = Battle.objects.get()
    assert battle.status == "playing"
    assert battle.game.setup.house_rules == RULESETS[game].game.house_rules_type()


@pytest.mark.parametrize("game", RULESETS)
def test_a_friend_can_take_a_seat_in_every_game(guest, new_guest, game):
    set_up(guest, game, **{"seat1-who": "friend"})
    battle, friend = Battle.objects.get(), new_guest()
    link = reverse("battles:invitation", args=[battle.seating[1].invitation])
    assert link in guest.get(address("table", battle)).text
    entry = friend.get(link).context["form"].entry
    sent = {field.html_name: field.value() for field in entry if field.value() is not None}
    friend.post(link, {**sent, "seat1-name": "Bob"})
    battle = reloaded(battle)
    assert (battle.status, battle.game.setup.names[1]) == ("playing", "Bob")


def test_an_invitation_seats_one_person(guest, new_guest):
    battle = battle_between(guest, None)
    first, second = new_guest(), new_guest()
    first.post(invitation_to(battle), {"seat1-name": "Bob"})
    page = second.post(invitation_to(battle), {"seat1-name": "Eve"}, follow=True)
    assert "Bob has already taken that seat" in page.text
    assert reloaded(battle).seating[1].player == first.player


def test_opening_an_invitation_takes_no_seat(guest):
    battle = battle_between(guest, None)
    assert Client().get(invitation_to(battle)).status_code == 200
    assert reloaded(battle).seating[1].is_open


def test_a_seat_is_kept_though_the_reply_to_taking_it_is_lost(guest):
    battle, friend = battle_between(guest, None), Client()
    friend.get(invitation_to(battle))
    before_the_reply = copy.deepcopy(friend.cookies)
    friend.post(invitation_to(battle))
    friend.cookies = before_the_reply
    assert friend.get(address("table", battle)).context["table"].own_seats == battle.seating[1:]


def test_a_friend_who_deletes_their_data_leaves_the_lobby_open(guest, new_guest):
    friend = new_guest("Bob")
    battle = battle_between(guest, friend, None, game="robots")
    friend.post(reverse("delete-my-data"))
    seat = reloaded(battle).seating[1]
    assert (seat.is_open, seat.name, bool(seat.invitation)) == (True, "Player 2", True)


def test_the_host_can_seat_a_bot_instead_of_waiting(guest):
    battle = battle_between(guest, None)
    guest.post(address("seat-bot", battle, 1))
    assert (reloaded(battle).status, reloaded(battle).seating[1].bot) == ("playing", "easy")


def test_one_device_plays_both_seats(guest):
    set_up(guest, "warriors", **{"seat0-name": "Sam", "seat1-who": "local", "seat1-name": "Sam"})
    movers = set()
    while len(movers) < 2:
        battle = Battle.objects.get()
        movers.add(battle.waiting_on)
        assert post_action(guest, battle).status_code == 200
    assert battle.game.setup.names == ("Sam 1", "Sam 2")


def test_house_rules_are_shown_to_every_seat(guest, new_guest):
    set_up(guest, "warriors", **{"seat1-who": "friend", "rules-soft_tanks": "on"})
    page = new_guest().get(invitation_to(Battle.objects.get()))
    assert ("Soft Tanks", "On") in page.context["about"].house_rules


def test_both_players_asking_for_a_rematch_get_the_same_one(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    battle = battle_between(ann, bob)
    ann.post(address("rematch", battle))
    assert Battle.objects.count() == 1
    ann.post(address("resign", battle, 0))
    (link,) = {client.post(address("rematch", battle)).url for client in (ann, bob)}
    again = reloaded(battle).rematch
    assert link == again.get_absolute_url()
    assert [seat.player for seat in again.seating] == [ann.player, bob.player]
    assert (again.status, again.seed != battle.seed) == ("playing", True)


def test_my_battles_puts_those_waiting_for_me_first(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    mine = play_on(battle_between(ann, bob), until=lambda battle: battle.waiting_on == 0)
    theirs = play_on(battle_between(ann, bob), until=lambda battle: battle.waiting_on == 1)
    over = battle_between(ann, bob)
    ann.post(address("resign", over, 0))
    battle_between(bob, "easy")
    assert list(ann.get(reverse("battles:mine")).context["page"]) == [mine, theirs, over]


def test_a_battle_can_be_deleted_only_while_nobody_else_sits_at_it(new_guest):
    ann, bob = new_guest(), new_guest()
    shared, solo = battle_between(ann, bob), battle_between(ann, "easy")
    for battle in (shared, solo):
        ann.post(address("delete", battle))
    assert list(Battle.objects.all()) == [shared]


def test_a_robot_is_saved_once_with_its_rolled_stats(guest):
    battle = battle_between(guest, "easy", game="robots")
    for _ in range(2):
        guest.post(address("keep", battle, 0))
    keepsake = guest.player.keepsakes.get()
    assert keepsake.name in guest.get(reverse("battles:new", args=["robots"])).text
