"""A battle is set up from a format, on the page or by a program, and shows any breach of it."""

import pytest
from django.urls import reverse

from armybuilder.models import Army
from armybuilder.rules.armies.army_file import army_to_data
from armybuilder.rules.armies.format_codes import code_of
from armybuilder.rules.armies.formats import built_in_formats, format_of, in_format
from armybuilder.rules.armies.samples import club_samples
from battles.engine.battlefield.formats import agreed_format
from battles.models import Battle
from tests.armies import POCKET_MONEY, army, lump, squad
from tests.battles.api.programs import Table, call, refusal
from tests.battles.test_lobby import invitation_to, untouched

pytestmark = pytest.mark.django_db

NEW = reverse("battles:new", args=["warmunchies"])
HEAVY = army(*[squad(lump(24))] * 19, name="Heavy", limit=500)
OVER = "The army is 206 g over its limit of 250 g."
PRICED = in_format(army(squad(lump(20, pack_g=20, pack_price=280))), POCKET_MONEY)


def format_played(battle):
    return agreed_format(battle.game_id, battle.typed_house_rules)


def test_set_up_starts_from_my_armys_format_and_by_price_the_bot_has_my_army(guest):
    stored = Army.objects.create_from(PRICED, guest.player)
    guest.post(NEW, untouched(guest.get(NEW, {"army": stored.id})))
    battle = Battle.objects.get()
    assert format_played(battle) == POCKET_MONEY
    assert battle.game.setup.entries == (PRICED, PRICED)


def test_both_players_are_shown_a_breach_before_and_during_the_battle(guest, new_guest):
    heavy, friend = Army.objects.create_from(HEAVY, guest.player), new_guest()
    page = guest.get(NEW, {"army": heavy.id, "format": "original", "against": "friend"})
    assert OVER in page.text
    guest.post(NEW, untouched(page))
    battle = Battle.objects.get()
    assert OVER in friend.get(invitation_to(battle)).text
    assert OVER in friend.post(invitation_to(battle), {"seat1-who": "me"}, follow=True).text
    assert OVER in guest.get(battle.get_absolute_url()).text


def test_choosing_an_army_shows_its_breaches(guest):
    heavy = Army.objects.create_from(HEAVY, guest.player)
    url = reverse("formats:breaches", args=["warmunchies", "original"])
    assert OVER in guest.get(url, {"entry1-army": heavy.id}).text


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [("rules-format", "clubb", "no format called"), ("rules-mission", "siege", "“siege”")],
)
def test_the_page_refuses_by_name(guest, field, value, words):
    assert words in guest.post(NEW, {"seat0-who": "me", "seat1-who": "easy", field: value}).text
    assert not Battle.objects.exists()


@pytest.mark.parametrize("game", ["warmunchies", "lite"])
def test_a_program_gets_samples_that_keep_its_format(game):
    table = Table("program", "program", game=game, format="snack_size")
    assert format_played(table.battle) == built_in_formats(game)["snack_size"]
    assert table.made["breaches"] == []


def test_a_program_is_told_of_a_breach():
    seat = {"who": "program", "entry": army_to_data(HEAVY)}
    table = Table("program", seat, game="warmunchies", format="original")
    assert table.made["breaches"] == [f"In seats[1]: {OVER}"]


def test_a_change_to_points_brings_parry_unless_it_is_turned_off():
    for rules, parry in [({}, True), ({"parry": False}, False)]:
        table = Table("friend", "friend", game="lite", house_rules={"costing": "points", **rules})
        format = format_played(table.battle)
        assert (format.limit, format.house_rules.parry) == (250, parry)


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({"format": "clubb"}, "no format called 'clubb'"),
        ({"format": code_of(POCKET_MONEY)}, "for the other game"),
        ({"format": "club", "game": "warriors"}, "has no formats"),
        ({"house_rules": {"costing": "beans"}}, "no costing called 'beans'"),
        ({"house_rules": {"mission": "siege"}}, "no mission called 'siege'"),
        ({"house_rules": {"spices": "mace"}}, "not 'mace'"),
    ],
)
def test_the_api_refuses_by_name(sent, words):
    body = {"game": "lite", "seats": [{"who": "program"}] * 2, **sent}
    status, sentence = refusal(call("POST", "/battles", body))
    assert (status, words in sentence) == (400, True)


def test_the_api_prices_an_army_in_cents():
    assert call("POST", "/roster", army_to_data(PRICED)).json()["cost"] == 280


@pytest.mark.parametrize("game", ["warmunchies", "lite"])
def test_fight_on_a_club_sample_sets_it_up_in_its_format(guest, game):
    slug, sample = next(iter(club_samples(game).items()))
    url = reverse("battles:new", args=[game])
    guest.post(url, untouched(guest.get(url, {"army": slug})))
    battle = Battle.objects.get()
    assert format_played(battle) == format_of(sample)
    assert battle.game.setup.entries[0].units == sample.units
    assert battle.game.setup.entries[1].units != sample.units
