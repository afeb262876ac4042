"""Setting up, invitations, rematches and the list of one's battles."""

import copy
import re
from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from armybuilder.rules.armies.labels import has_alcohol
from armybuilder.rules.armies.samples import club_samples
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from battles import lobby, play
from battles.games import RULESETS
from battles.models import Battle, SavedEntry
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
    original = {
        "warmunchies": {"format_name": "Original", "costing": "grams", "limit": 250},
        "lite": {"format_name": "Original", "costing": "calories", "limit": 1000},
    }
    usual = RULESETS[game].game.house_rules_type(**original.get(game, {}))
    assert battle.game.setup.house_rules == usual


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


def test_a_host_who_deletes_their_data_hands_the_lobby_to_a_friend(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    battle, alone = battle_between(ann, bob, None, game="next_zone"), battle_between(ann, None)
    ann.post(reverse("delete-my-data"))
    assert not Battle.objects.filter(pk=alone.pk).exists()
    seats = reloaded(battle).seating
    assert [seat.name for seat in seats] == ["Player 1", "Bob", "Player 3"]
    page = bob.get(address("table", battle)).text
    assert [seat.invitation in page for seat in seats if seat.is_open] == [True, True]


def test_seating_a_friend_on_my_device_does_not_rename_me(new_guest):
    ann = new_guest("Ann")
    battle = battle_between(ann, None)
    assert not ann.get(invitation_to(battle)).context["form"].sitter["name"].value()
    ann.post(invitation_to(battle), {"seat1-name": "Bob"})
    assert reloaded(battle).game.setup.names == ("Ann", "Bob")
    set_up(ann, "warriors", **{"seat1-who": "me", "seat1-name": "Cy"})
    ann.player.refresh_from_db()
    assert ann.player.name == "Ann"


def counted_bag(seat, reds):
    return {f"entry{seat}-counts_red": reds, f"entry{seat}-bag_name": f"{reds} reds"}


def test_a_refused_bag_is_not_saved_and_an_invitation_says_what_would_fit(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    refused = set_up(ann, "warriors", **counted_bag(0, 20), **counted_bag(1, 21))
    assert "Both bags must hold the same number" in refused.text
    assert not SavedEntry.objects.exists()

    set_up(ann, "warriors", **counted_bag(0, 20), **{"seat1-who": "friend"})
    link = invitation_to(Battle.objects.get())
    assert "Ann’s bag holds 20 pieces, and yours must hold the same" in bob.get(link).text
    assert "Both bags must hold the same number" in bob.post(link, counted_bag(1, 21)).text
    assert [keepsake.name for keepsake in SavedEntry.objects.all()] == ["20 reds"]


def test_an_invitation_names_its_role(new_guest):
    ann = new_guest("Ann")
    battle = battle_between(ann, None, None, game="next_zone")
    lobby_page = ann.get(address("table", battle)).text
    assert re.findall(r"Invite a friend to be the (\w+)", lobby_page) == ["Healer", "Defender"]
    assert "Ann invites you to be the Defender" in new_guest().get(invitation_to(battle)).text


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


def offered_rematch(ann, bob):
    battle = battle_between(ann, bob)
    ann.post(address("resign", battle, 0))
    ann.post(address("rematch", battle))
    return battle, reloaded(battle).rematch


@pytest.mark.parametrize(("seat", "reason"), [(0, "Ann withdrew"), (1, "Bob declined")])
def test_a_rematch_is_called_off_with_no_winner_and_can_be_asked_again(new_guest, seat, reason):
    ann, bob = pair = new_guest("Ann"), new_guest("Bob")
    battle, offer = offered_rematch(ann, bob)
    bob.post(address("here", offer), {"seen": 1})
    for url in (address("table", battle), address("table", offer), reverse("battles:mine")):
        assert address("call-off", offer) in pair[seat].get(url).text
    pair[seat].post(address("call-off", offer))
    offer = reloaded(offer)
    assert (offer.result, offer.winners) == ("Called off", [])
    assert f"{reason} the rematch." in ann.get(address("table", offer)).text
    assert list(bob.get(reverse("battles:mine")).context["page"]) == [battle]
    bob.post(address("rematch", battle))
    assert reloaded(battle).rematch.status == "playing"


def test_a_rematch_in_which_both_have_played_can_only_be_resigned(new_guest):
    pair = new_guest("Ann"), new_guest("Bob")
    _, offer = offered_rematch(*pair)
    play_on(offer, until=lambda battle: battle.latest.seat == 1)
    for player in pair:
        assert "too late" in player.post(address("call-off", offer), follow=True).text
    assert reloaded(offer).status == "playing"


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


def test_quick_play_is_small_at_first_then_any_faction_and_never_alcohol(guest):
    ruleset = RULESETS["warmunchies"]
    first = lobby.quick_battle(ruleset, guest.player)
    assert [len(army.units) for army in first.game.setup.entries] == [3, 3]
    play.resign(first, first.seating[0])
    dealt = {army.name: army for n in range(40) for army in ruleset.sample_setup(Random(n)).entries}
    assert {army.faction for army in dealt.values()} == set(FACTIONS)
    assert not any(map(has_alcohol, dealt.values()))
    played = []
    for _ in range(4):
        battle = lobby.quick_battle(ruleset, guest.player)
        setup = battle.game.setup
        assert {army.name for army in setup.entries} <= {
            a.name for a in club_samples(ruleset.id).values()
        }
        played.append((setup.house_rules.format_name, setup.house_rules.mission))
        play.resign(battle, battle.seating[0])
    assert played == [
        ("Snack size", "chief"),
        ("Club", "hold"),
        ("Club", "raid"),
        ("Club", "chief"),
    ]
