import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from armybuilder.models import Army, Snack
from armybuilder.models.catalogue import current_catalogue
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.label import Label
from tests.armies import lump, snack, squad, vehicle


def with_follow_ups(answer, guest):
    """The answer's text, and that of each request that it makes the page send."""
    pages = [answer.text]
    while more := re.search('hx-get="([^"]+)"', pages[-1]):
        pages.append(guest.get(html.unescape(more[1])).text)
    return pages


def saved(army):
    return Army.objects.get(pk=army.pk).as_rules()


def titles(army):
    return [unit.title for unit in saved(army).units]


def shelved(label, owner=None):
    stocked = Snack.from_label(label, owner)
    stocked.save()
    return stocked


def test_adding_a_snack_makes_a_serving_with_its_suggested_rules(stored, edit):
    army, worm = stored(), snack("Gummy worm", name="Long worm")
    page = edit("add-unit", army, snack=shelved(worm).token).text
    assert saved(army).units == (squad(worm, 4, "worm"),)
    assert "<strong>30</strong> of 250 g" in page


def test_another_players_own_snack_cannot_be_added(stored, edit, new_guest):
    army = stored()
    assert (
        edit("add-unit", army, snack=shelved(lump(9), new_guest().player).token).status_code == 422
    )
    assert edit("add-unit", army, snack="\0").status_code == 422
    assert titles(army) == []


def test_the_forty_first_unit_is_refused_however_it_comes(stored, edit):
    army = stored(vehicle(squad("Rolo"), squad("Taffy")), *[squad("Rolo")] * 39)
    before = saved(army)
    for response in (
        edit("add-unit", army, snack=shelved(lump(9)).token),
        edit("duplicate-unit", army, 1),
        edit("detach-part", army, 0, 1),
    ):
        assert (response.status_code, "40 units" in response.text) == (422, True)
    assert saved(army) == before


def test_an_edit_saves_and_warns_without_blocking(stored, edit):
    army = stored(squad("Gummy bear"))
    page = edit("edit-squad", army, 0, 0, name=" Big  bears", count="8", rules=["hover"]).text
    assert saved(army).units == (squad("Gummy bear", 8, "hover", name="Big bears"),)
    assert "a squad may weigh 50 g" in page
    assert 'name="count"' not in page  # The controls stay as they are, and so does the focus.


@pytest.mark.parametrize(
    "data",
    [
        {"count": 501},
        {"count": "NaN"},
        {"count": ""},
        {"rules": "laser"},
        {"name": "x" * 101},
        {"squares": 13},
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(stored, edit, data):
    army = stored(squad("Rolo", 2))
    assert edit("edit-squad", army, 0, 0, **{"count": 1, **data}).status_code == 422
    assert saved(army).units == (squad("Rolo", 2),)


def test_changing_a_snacks_faction_trades_its_factions_rules(stored, edit):
    army = stored(squad("Chocolate pretzel", 1, "hollow", "hover"))
    edit(
        "edit-squad",
        army,
        0,
        0,
        count=1,
        rules=["hollow", "hover"],
        faction="chips",
        maker="ruffles",
    )
    (unit,) = saved(army).units
    assert (unit.label.faction, unit.label.maker, unit.rules) == (
        "chips",
        "ruffles",
        ("hover", "pretzel"),
    )


def test_settings_are_saved_and_reprice_the_cards(stored, edit, guest):
    army = stored(squad("Kit Kat bar"))
    answer = edit("edit", army, name="Bars", limit=500, faction="hershey", grams_per_die=1)
    page = with_follow_ups(answer, guest)[-1]
    now = saved(army)
    assert (now.name, now.limit, now.faction, now.unique_faction) == (
        "Bars",
        500,
        "chocolate",
        "hershey",
    )
    assert "Aztec Origins" in page
    assert "so 42 dice" in page


def test_a_large_armys_cards_are_redrawn_a_few_at_a_time(stored, edit, guest):
    answer = edit("edit", stored(*[squad(lump(12))] * 7), limit=250, grams_per_die=2)
    assert [page.count("so 6 dice") for page in with_follow_ups(answer, guest)] == [0, 4, 3]


def test_a_corrected_label_reprices_that_snack_throughout_the_army(stored, guest):
    army = stored(squad(lump(10)), vehicle(squad(lump(9)), squad(lump(10))))
    url = reverse("armies:correct-label", args=[army.id, army.units.last().pk, 1])
    assert 'value="10"' in guest.get(url).text
    typed = {"name": "Slab", "faction": "confection", "pieces_per_serving": 2}
    assert "is not a number" in guest.post(url, {**typed, "serving_g": "lots"}).text
    guest.post(url, {**typed, "serving_g": 40})
    grams = [[each.label.piece_grams for each in unit.squads] for unit in saved(army).units]
    assert grams == [[20], [9, 20]]


def test_a_correction_reaches_units_of_another_maker_or_faction_and_the_card_says_so(stored, guest):
    bears = [snack("Gummy bear", **own) for own in ({}, {"maker": "haribo"}, {"faction": "chips"})]
    army = stored(*map(squad, [*bears, snack("Gummy worm")]))
    assert "has corrected" not in guest.get(army.get_absolute_url()).text
    assert army.relabel(bears[0], snack("Gummy bear", serving_g=42, corrected=True)) == 3
    labels = [unit.label for unit in saved(army).units]
    assert [(each.piece_grams, each.faction, each.maker) for each in labels[:3]] == [
        (3, "gummy", None),
        (3, "gummy", "haribo"),
        (3, "chips", None),
    ]
    page = guest.get(army.get_absolute_url()).text
    assert page.count("A player has corrected the label of Gummy bear.") == 3


def test_a_correction_of_the_weight_drops_no_allergen_of_another_unit(stored):
    army = stored(squad(lump(10)), squad(lump(10, allergens=("peanuts",))))
    army.relabel(lump(10), lump(12))
    assert [allergens_of(unit.label).contains for unit in saved(army).units] == [(), ("peanuts",)]


def test_the_squares_control_shows_the_number_that_the_warning_names(stored, guest):
    army = stored(squad(lump(20, "chocolate"), 1, "breakaway", squares=8))
    page = guest.get(army.get_absolute_url()).text
    assert "a model of 4 dice cannot snap into 8 squares" in page
    assert '<option value="8" selected>8, too many' in page


def test_choosing_a_faction_flags_the_cards_that_do_not_belong(stored, edit):
    army = stored(squad("Rolo"))
    page = edit("edit", army, limit=250, faction="gummy", grams_per_die=5).text
    assert "not the Gummy Empire" in page.split(f'id="problems-{army.units.get().pk}"')[1]


def test_units_are_duplicated_in_place_and_moved(stored, edit):
    army = stored(squad("Rolo"), squad("Taffy"))
    edit("duplicate-unit", army, 0)
    assert titles(army) == ["Rolo", "Rolo", "Taffy"]
    edit("move-unit", army, 2, way="earlier")
    assert titles(army) == ["Rolo", "Taffy", "Rolo"]
    edit("move-unit", army, 0, way="later")
    edit("move-unit", army, 0, way="earlier")
    assert titles(army) == ["Taffy", "Rolo", "Rolo"]


def test_a_removed_unit_comes_back_in_its_place(stored, edit):
    army = stored(squad("Rolo"), squad("Taffy"), squad("Grape"))
    assert "Undo" in edit("remove-unit", army, 1).text
    assert titles(army) == ["Rolo", "Grape"]
    edit("restore-unit", army, 1)
    assert titles(army) == ["Rolo", "Taffy", "Grape"]


@pytest.mark.parametrize(
    ("mover", "way", "order"),
    [(2, "earlier", ["Grape", "Rolo", "Taffy"]), (0, "later", ["Taffy", "Grape", "Rolo"])],
)
def test_a_unit_moved_across_a_removed_one_leaves_the_others_in_order(
    stored, edit, mover, way, order
):
    army = stored(squad("Rolo"), squad("Taffy"), squad("Grape"))
    edit("remove-unit", army, 1)
    edit("move-unit", army, mover, way=way)
    edit("restore-unit", army, order.index("Taffy"))
    assert titles(army) == order


def test_a_vehicle_is_built_reordered_and_taken_apart(stored, edit):
    rolo, taffy = squad("Rolo", 2, name="Wheels"), squad("Taffy", 1, "taffy")
    army = stored(rolo, taffy)
    edit("join-unit", army, 1)
    assert saved(army).units == (vehicle(rolo, taffy),)
    edit("lead-with-part", army, 0, 1)
    edit("edit-squad", army, 0, 0, name="Cart", count=1, rules="taffy")
    assert saved(army).units == (vehicle(taffy, rolo, name="Cart"),)
    edit("detach-part", army, 0, 1)
    assert saved(army).units == (taffy, rolo)


def test_lite_squads_cannot_be_joined(stored, edit):
    army = stored(squad("Rolo"), squad("Taffy"), ruleset="lite")
    assert edit("join-unit", army, 1).status_code == 422


def test_the_card_asks_for_just_what_the_label_lacks(stored, edit, guest):
    army = stored(squad(Label(name="Mystery", serving_g=30)))
    page = guest.get(army.get_absolute_url()).text
    assert "How many pieces of Mystery are in a serving of 30 g?" in page
    assert "How many grams" not in page
    assert "<strong>12</strong>" in edit("measure-squad", army, 0, 0, pieces_per_serving="2,5").text


def test_a_newer_label_is_offered_with_its_cost_and_never_applied_unasked(stored, edit, guest):
    old = lump(10, barcode="4001686301524", source="openfoodfacts")
    army = stored(squad(old))
    shelved(lump(12, barcode=old.barcode, source=old.source))
    assert "would cost 12 g; it is now 10 g" in guest.get(army.get_absolute_url()).text
    assert saved(army).units[0].label == old
    edit("update-labels", army, 0)
    assert saved(army).units[0].label.serving_g == 12


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
def test_the_query_count_does_not_grow_with_the_army(stored, edit, guest, ruleset):
    token = shelved(lump(9)).token
    current_catalogue()  # Or the first page would read it.

    def queries(size):
        army = stored(
            *(squad(lump(10, barcode=str(n + 1000))) for n in range(size)), ruleset=ruleset
        )
        with CaptureQueriesContext(connection) as captured:
            guest.get(army.get_absolute_url())
            edit("edit-squad", army, 0, 0, count=2)
            edit("add-unit", army, snack=token)
            edit("move-unit", army, 0, way="later")
            edit("edit", army, limit=300, faction="gummy", grams_per_die=5)
        return len(captured)

    assert queries(2) == queries(20)


@pytest.mark.parametrize(
    ("route", "depth"),
    [
        *((route, 1) for route in ("edit", "adopt-format", "delete", "bowl", "add-unit")),
        ("price-squad", 3),
        *((f"{verb}-unit", 2) for verb in ("move", "duplicate", "remove", "restore", "join")),
        ("update-labels", 2),
        *((route, 3) for route in ("edit-squad", "measure-squad", "lead-with-part", "detach-part")),
    ],
)
def test_only_the_owner_can_edit(stored, new_guest, client, route, depth):
    army = stored(squad("Rolo"))
    url = reverse(f"armies:{route}", args=[army.id, army.units.get().pk, 0][:depth])
    assert [each.post(url, {"count": 2}).status_code for each in (new_guest(), client)] == [
        403,
        403,
    ]
    assert saved(army).units == (squad("Rolo"),)


def test_a_unit_of_another_army_or_a_part_that_is_not_there_is_not_found(stored, edit, guest):
    mine, other = stored(squad("Rolo")), stored(squad("Taffy"))
    url = reverse("armies:remove-unit", args=[mine.id, other.units.get().pk])
    assert guest.post(url).status_code == 404
    assert edit("edit-squad", mine, 0, 1, count=1).status_code == 404
