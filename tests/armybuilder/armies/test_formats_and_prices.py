"""Making a format, building to it, pricing packs, and printing the result."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armybuilder.models import Army, Unit
from armybuilder.rules.armies.format_codes import code_of
from armybuilder.rules.armies.formats import built_in_formats, format_of, in_format
from armybuilder.rules.armies.roster import roster_of
from armybuilder.site.personal_data import erase, export
from armybuilder.views.formats import format_url
from tests.armies import POCKET_MONEY, army, lump, squad

MAKE = reverse("formats:make", args=["warmunchies", "club"])
TYPED = {
    "name": "Pocket money",
    "costing": "price",
    "limit": "3,00 €",
    "mission": "raid",
    "parry": "on",
    "spices": "on",
    "model_g": "50 g",
    "copies": "2",
}
FUDGE = lump(20, name="Fudge")
PRICED = lump(20, name="Fudge", pack_g=200, pack_price=199)


@pytest.fixture
def pocket(guest):
    return lambda *units: Army.objects.create_from(
        in_format(army(*units), POCKET_MONEY), guest.player
    )


def saved(stored):
    return Army.objects.get(pk=stored.pk).as_rules()


def test_a_friend_builds_to_a_format_from_its_link(guest, new_guest):
    link, friend = guest.post(MAKE, TYPED).url, new_guest()
    assert link == format_url(POCKET_MONEY)
    page = friend.get(link)
    assert "Each side has €3.00" in page.text
    friend.post(reverse("armies:new"), {"ruleset": "warmunchies", "format": page.context["code"]})
    assert format_of(friend.player.armies.get().as_rules()) == POCKET_MONEY
    assert link in friend.get(reverse("formats:index")).text


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"costing": "beans"}, "no costing called “beans”"),
        ({"mission": "siege"}, "no mission called “siege”"),
        ({"limit": "-3 €"}, "cannot be negative"),
        ({"name": "club"}, "built-in format"),
    ],
)
def test_a_bad_format_is_refused_by_name(guest, change, refusal):
    assert refusal in guest.post(MAKE, TYPED | change).text


def test_a_formats_name_stays_text(guest):
    page = guest.post(MAKE, TYPED | {"name": "<marquee>"}, follow=True).text
    assert "&lt;marquee&gt;" in page
    assert "<marquee>" not in page


def test_a_link_that_was_cut_short_says_so(guest):
    page = guest.get(format_url(POCKET_MONEY)[:-9] + "/")
    assert page.status_code == 404
    assert "cut short" in page.text


def test_an_army_can_try_another_format_and_go_back(pocket, edit):
    stored = pocket(squad(PRICED))
    before = saved(stored)
    page = edit("edit", stored, format="club", limit="3", grams_per_die=5).text
    assert format_of(saved(stored)) == built_in_formats("warmunchies")["club"]
    assert "Pocket money, €3.00" in page
    edit("adopt-format", stored, format=code_of(POCKET_MONEY))
    assert saved(stored) == before


def test_another_costing_brings_its_own_limit(stored, edit):
    built = stored(squad(FUDGE), limit=100)
    edit("edit", built, costing="calories", limit="100", grams_per_die=5)
    assert saved(built).budget == 1000
    edit("edit", built, costing="grams", limit="1000", grams_per_die=5)
    assert saved(built).budget == 100


def test_a_pack_is_typed_once_for_this_army_and_the_next(pocket, edit):
    first = pocket(squad(FUDGE), squad(FUDGE, 2))
    page = edit("price-squad", first, 0, 0, pack_g="200 g", pack_price="1,99 €").text
    assert [unit.cost for unit in roster_of(saved(first)).units] == [20, 40]
    assert "Shopping list: 1 pack, €1.99" in page
    assert pocket().add_unit(FUDGE).as_rules().label == PRICED


def test_nobody_gets_another_players_prices(pocket, new_guest):
    pocket(squad(PRICED))
    theirs = Army.objects.create_from(army(costing="price"), new_guest().player)
    assert theirs.add_unit(FUDGE).as_rules().label == FUDGE


@pytest.mark.parametrize(
    ("price", "refusal"), [("-1,99 €", "cannot be negative"), ("$2", "priced in €, not $")]
)
def test_a_bad_price_is_refused_and_the_last_is_kept(pocket, edit, price, refusal):
    stored = pocket(squad(PRICED))
    answer = edit("price-squad", stored, 0, 0, pack_g="100", pack_price=price)
    assert (answer.status_code, refusal in answer.text) == (422, True)
    assert saved(stored).units == (squad(PRICED),)


def test_the_builder_says_what_an_army_lacks_for_its_mission(stored, edit):
    built = stored(*[squad(lump(100))] * 2)
    assert "For Hold" not in edit("edit", built, limit="250", grams_per_die=5).text
    assert (
        "For Hold, bring more units"
        in edit("edit", built, format="club", limit="250", grams_per_die=5).text
    )


def test_paper_has_the_packs_and_just_the_club_rules_in_use(pocket, stored, guest):
    page = guest.get(reverse("armies:print", args=[pocket(squad(PRICED)).id])).text
    used = ["<h2>Parry", "Mission: Raid", "sprinkles", "Cinnamon", "1 pack of 200 g, €1.99"]
    assert [words for words in used if words not in page] == []
    assert "dip pots" not in page
    original = guest.get(reverse("armies:print", args=[stored(squad(FUDGE)).id])).text
    assert [words for words in used if words in original] == []


def test_a_backup_keeps_formats_and_prices(pocket, guest, new_guest):
    stored, other = pocket(squad(PRICED)), new_guest()
    backup = guest.get(reverse("armies:backup")).content
    for _ in range(2):
        other.post(reverse("armies:import"), {"file": SimpleUploadedFile("all.json", backup)})
    assert other.player.armies.get().as_rules() == saved(stored)


def test_formats_and_prices_are_downloaded_and_deleted_with_my_data(pocket, guest, edit):
    edit("adopt-format", pocket(squad(PRICED)), format="club")
    mine = export(guest.player)
    assert mine["armies"][0]["units"][0]["snack"]["pack_price"] == 199
    assert [format["name"] for format in mine["earlier_formats"]] == ["Pocket money"]
    erase(guest.player)
    assert not Army.objects.exists()
    assert not Unit.objects.exists()
