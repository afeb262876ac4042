"""The ladder: its bosses, the stars, and what they survive."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from armybuilder import models
from armybuilder.rules.armies.army import Unit
from armybuilder.rules.armies.labels import has_alcohol
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.pantry import pantry_labels
from battles import play
from battles.engine.scenes import Piece, Scene, Surface
from battles.ladder.bosses import ladder
from battles.ladder.progress import progress_of
from battles.ladder.stars import BOSS, PLAYER, stars_for_win
from battles.models import Battle, Challenge
from tests.battles.tables import address, play_on, reloaded

FIRST, SECOND = (boss.id for boss in ladder().bosses[:2])
READY = ladder().ready_army.as_army()


def post_fight(guest, boss=FIRST, **fields):
    return guest.post(reverse("ladder:boss", args=[boss]), fields)


def fight(guest, boss=FIRST, **fields):
    return Battle.objects.get(pk=post_fight(guest, boss, **fields).url.split("/")[-2])


def given_up_by(seat, battle):
    """With nothing eaten, a win is worth two stars: for winning, and for the dice left."""
    play.resign(battle, battle.seating[seat])
    return reloaded(battle)


def stars(guest):
    return [rung.stars for rung in progress_of(guest.player).rungs[:2]]


def own_army(guest, *units):
    return models.Army.objects.create_from(replace(READY, units=units), guest.player)


def test_every_army_is_legal_and_has_no_alcohol():
    assert ladder().roster_of(READY).problems == ()
    for army in (READY, *(boss.army.as_army() for boss in ladder().bosses)):
        assert roster_of(army).problems == ()
        assert not has_alcohol(army)


@pytest.mark.parametrize(
    ("own", "theirs", "earned"),
    [(5, 0, (True, True, True)), (4, 0, (True, True, False)), (5, 1, (True, False, True))],
)
def test_a_win_earns_more_for_eating_everything_and_for_keeping_half(own, theirs, earned):
    def scene(*dice):
        pieces = tuple(Piece("", "", seat, "", health=count) for seat, count in enumerate(dice))
        return Scene(Surface("", 1, 1, ""), pieces, "")

    assert stars_for_win(scene(10, 8), scene(own, theirs)) == earned


def test_a_visitor_plays_the_first_boss_through_and_is_led_to_the_second(client, db):
    battle = fight(client)
    assert [(seat.name, seat.bot) for seat in battle.seating][BOSS] == ("Sir Crumbs", "easy")
    assert play_on(battle).winners == [PLAYER]

    page = client.get(address("table", battle)).text
    assert "You beat Sir Crumbs!" in page
    assert f'formaction="/ladder/{SECOND}/"' in page
    assert "Rematch" not in page
    assert fight(client, SECOND).seating[BOSS].name == "Marsha Mallow"


def test_a_boss_is_locked_until_the_one_below_is_beaten(guest):
    lost = given_up_by(PLAYER, fight(guest))
    page = guest.get(address("table", lost)).text
    assert "Try again" in page
    assert "Next boss" not in page
    assert "Sir Crumbs</a> first" in post_fight(guest, SECOND).text
    assert (stars(guest), Battle.objects.count()) == ([0, 0], 1)
    assert post_fight(guest, "nobody").status_code == 404


def test_a_double_tap_begins_one_battle(guest):
    battle = fight(guest)
    assert fight(guest) == battle
    assert battle.get_absolute_url() in guest.get(reverse("ladder:index")).text


def test_a_players_own_army_must_keep_the_limit_and_the_rules(guest):
    pantry = {label.name: label for label in pantry_labels()}
    bears = Unit(count=7, snack=pantry["Gummy bear"])  # 7 g a model, so 49 points.
    for units, why in [
        ([bears] * 4, "over its limit of 175"),
        ([replace(bears, count=8)], "a squad may weigh 50 g"),
        ([], "has no units yet"),
    ]:
        assert why in post_fight(guest, army=own_army(guest, *units).pk).text
    assert "That army is gone" in post_fight(guest, army="gone").text
    assert not Battle.objects.exists()

    army = own_army(guest, bears)
    battle = given_up_by(BOSS, fight(guest, army=army.pk))
    assert battle.game.setup.entries[PLAYER].units == (bears,)
    assert f'name="army" value="{army.pk}"' in guest.get(address("table", battle)).text


def test_a_rematch_or_a_stand_in_earns_nothing(guest):
    lost = given_up_by(PLAYER, fight(guest))
    guest.post(address("rematch", lost))
    assert given_up_by(BOSS, reloaded(lost).rematch).winners == [PLAYER]

    battle = fight(guest)
    battle.seats.filter(number=PLAYER).update(bot="hard")
    given_up_by(BOSS, play_on(reloaded(battle), until=lambda battle: battle.number > 3))
    guest.post(address("delete", battle))
    assert stars(guest) == [0, 0]


def test_a_spectator_sees_no_stars(guest, new_guest, client):
    battle = given_up_by(BOSS, fight(guest))
    for watcher in (new_guest(), client):
        assert "You beat" not in watcher.get(address("table", battle)).text


def test_stars_outlive_their_battle_and_their_guest_but_not_their_player(guest, new_guest):
    guest.post(address("delete", given_up_by(BOSS, fight(guest))))
    given_up_by(PLAYER, fight(guest))
    given_up_by(BOSS, fight(guest, SECOND))
    assert (stars(guest), Battle.objects.count()) == ([2, 2], 2)

    heir = new_guest()
    given_up_by(BOSS, fight(heir))
    heir.player.adopt(guest.player)
    assert heir.get(reverse("download-my-data")).json()["ladder_stars"] == {FIRST: 2, SECOND: 2}

    heir.post(reverse("delete-my-data"))
    assert not Challenge.objects.exists()
