"""Setting a real table up, and playing at it through the site and the API."""

import msgspec
import pytest
from django.urls import reverse

from armybuilder.models import Snack
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import sample_armies
from battles.engine.real.actions import Correct, Distance, Say, UseDice
from battles.games.warmunchies.actions import Answer, EndPhase, Fight
from battles.games.warmunchies.state import Ref
from battles.models import Battle
from tests.battles.api.programs import Table, refusal
from tests.battles.tables import address, loaded, post_action

SETUP = reverse("real:setup")
PEOPLE = {"seat0-who": "me", "seat0-name": "Ann", "seat1-who": "local", "seat1-name": "Bob"}


@pytest.fixture
def bowl(db):
    Snack.objects.load_pantry()

    def fields(**amounts):
        snacks = {name: Snack.objects.get(data__name=name.replace("_", " ")) for name in amounts}
        return {f"have-{snacks[name].token}": amount for name, amount in amounts.items()}

    return fields


def tap(client, battle, *actions):
    for action in actions:
        response = post_action(client, loaded(battle), msgspec.json.encode(action).decode())
        assert response.status_code == 200, response.json()["refusal"]
    return response.json()


def undo(client, battle):
    return client.post(address("undo", battle), {"seen": loaded(battle).number}).json()


def test_a_bowl_is_split_played_undone_and_finished(guest, bowl):
    guest.post(SETUP, PEOPLE | bowl(Milk_chocolate_bar="2", Gummy_bear="14 g"))
    battle = Battle.objects.get()
    assert battle.is_real
    assert [roster_of(army).cost for army in battle.game.setup.entries] == [56, 56]
    assert "fair fight" not in guest.get(battle.get_absolute_url()).text

    first = tap(guest, battle, UseDice("phone"), EndPhase())["waiting_on"]
    bars = [it.id for it in loaded(battle).position.state.game.units if it.dice == 8]
    aim = Fight(Ref(bars[first]), Ref(bars[1 - first])), Distance(4)
    shot = tap(guest, battle, *aim, Say(False))
    assert undo(guest, battle)["prompt"].startswith("Is Milk chocolate bar")
    assert tap(guest, battle, Say(False))["events"] == shot["events"]  # Undo buys no new dice.

    while loaded(battle).position.state.game.pending:
        tap(guest, battle, Answer(False))
    enemies = [it for it in loaded(battle).position.state.game.units if it.seat != first]
    end = tap(guest, battle, *(Correct(it.piece, "dice", 0) for it in enemies))
    end = end if end["outcome"] else tap(guest, battle, EndPhase())
    assert end["outcome"]["winners"] == [first]
    assert "Battle Facts" in guest.get(battle.get_absolute_url()).text
    assert battle.get_absolute_url() in guest.get(reverse("battles:mine")).text
    assert undo(guest, battle)["outcome"] is None
    assert loaded(battle).winners == []


@pytest.mark.parametrize(
    ("amounts", "told"),
    [
        ({}, "at least one snack"),
        ({"Gummy_worm": "lots"}, 'value="lots"'),
        ({"Milk_chocolate_bar": "1"}, "No two armies of equal cost"),
    ],
)
def test_a_bowl_that_cannot_be_split_says_why(guest, bowl, amounts, told):
    page = guest.post(SETUP, PEOPLE | bowl(**amounts)).text
    assert told in page
    assert not Battle.objects.exists()


def test_a_search_keeps_what_has_been_counted_and_hides_alcohol(client, bowl):
    page = client.get(reverse("real:bowl"), bowl(Gummy_worm="12") | {"q": "shot"}).text
    assert ("Cola shot" in page, 'value="12"' in page, "Vodka" in page) == (True, True, False)


def test_with_a_phone_each_either_may_tap_and_a_screen_only_follows(new_guest, bowl):
    ann, bob, screen = new_guest(), new_guest(), new_guest()
    ann.post(SETUP, PEOPLE | bowl(Gummy_worm="8") | {"seat1-who": "friend"})
    battle = Battle.objects.get()
    bob.post(reverse("battles:invitation", args=[battle.seating[1].invitation]))
    assert [seat.name for seat in loaded(battle).seating] == ["Ann", "Bob"]
    tap(ann, battle, UseDice("faces"))
    tap(bob, battle, UseDice("damage"))
    assert post_action(screen, loaded(battle), "{}").status_code == 403


def test_the_codes_of_two_rosters_set_both_armies(guest):
    (first, ours), (second, theirs) = list(sample_armies("lite").items())[::-1][:2]
    guest.get(reverse("real:roster", args=["lite", first]))
    page = guest.get(reverse("real:roster", args=["lite", second])).url
    guest.post(page, PEOPLE)
    assert [army.name for army in Battle.objects.get().game.setup.entries] == [
        ours.name,
        theirs.name,
    ]
    assert guest.get(reverse("real:roster", args=["warmunchies", first])).status_code == 404


@pytest.mark.parametrize("game", ["warmunchies", "lite", "robots"])
def test_a_program_plays_at_a_real_table(db, game):
    table = Table("program", "program", game=game, table="real")
    assert table.asked()["scene"]["lay_out"]
    for _ in range(6):
        assert table.play(lambda actions: actions[-2]).status_code == 200
    frame = table.asked()
    wrong = table.act(frame["you"], frame["number"], {"type": "faces", "faces": [7]})
    assert refusal(wrong)[0] == 422
    assert table.asked() == frame
