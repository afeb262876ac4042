import pytest
from msgspec.structs import replace

from armybuilder.models import Army, Player
from armybuilder.rules.armies.army import Unit
from armybuilder.rules.armies.samples import sample_armies
from armybuilder.rules.labels.label import Label
from battles.boards.tabletop.forms import ArmyForm

SAMPLE = next(iter(sample_armies("lite").values()))


class LiteArmyForm(ArmyForm):
    ruleset = "lite"


def stored(army=SAMPLE, **changes):
    return Army.objects.create_from(replace(army, **changes), Player.objects.create())


def submitted(army, seat=0, player=None):
    form = LiteArmyForm({"army": army}, player=player, seat=seat)
    form.is_valid()
    return form


def test_untouched_forms_give_each_seat_a_different_sample():
    assert submitted("", seat=0).entry() != submitted("", seat=1).entry()


def test_only_my_own_armies_of_this_game_are_listed(db):
    mine = stored(name="Mine")
    Army.objects.create(owner=mine.owner, name="Other game", ruleset="warmunchies")
    stored(name="A stranger's")
    listed = str(LiteArmyForm(player=mine.owner, seat=0)["army"])
    assert ("Mine" in listed, "Other game" in listed, "stranger" in listed) == (True, False, False)


def test_an_army_shared_by_link_is_preselected_and_can_fight(db):
    shared = stored(name="Borrowed")
    form = LiteArmyForm(initial={"army": shared.id}, player=None, seat=1)
    assert f'value="{shared.id}" selected' in str(form["army"])
    assert submitted(shared.id).entry().name == "Borrowed"


@pytest.mark.parametrize("army", ["nonsense", "\x00", "\ud800", "bear-patrol"])
def test_an_unknown_army_is_refused(db, army):
    assert "gone, or is for another game" in str(submitted(army).errors)


def test_an_army_that_cannot_fight_says_why(db):
    assert "no units" in str(submitted(stored(units=()).id).errors)
    unpriced = stored(units=(Unit(count=1, snack=Label(name="Mystery")),))
    assert "Mystery needs a serving" in str(submitted(unpriced.id).errors)
