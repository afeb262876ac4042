import pytest

from armybuilder.rules.armies.cards import cards_of
from armybuilder.rules.armies.conversion import convert
from armybuilder.rules.armies.paper import glossary
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.shopping import shopping_list
from armybuilder.rules.armies.text import as_markdown, as_text
from armybuilder.rules.labels.label import Label
from tests.armies import army, lump, snack, squad, vehicle


def card(unit, **settings):
    return cards_of(roster_of(army(unit, **settings)))[0]


def values(lines):
    return {line.name: line.value for line in lines}


def test_a_card_says_melee_only():
    assert values(card(squad("Gummy bear", 7)).panels[0].stats)["Range"] == "melee only"


def test_a_vehicle_carries_half_of_its_whole_weight():
    barge = card(vehicle(squad(lump(30), 1, "carrier"), squad(lump(10))))
    assert values(barge.panels[0].stats)["Carries"] == "20 g"


def test_a_superheavy_shows_its_sections_and_its_surcharge():
    titan = card(squad(lump(130)))
    assert values(titan.panels[0].stats)["Sections"] == "20 + 6"
    assert "130 g + 5 × 5 (for each full 25 g) = 155 g" in titan.cost.detail


def test_only_a_rule_that_is_neither_suggested_nor_optional_is_by_agreement():
    rules = values(
        card(squad("Gummy worm", 1, "worm", "flexible_melee", "carrier")).panels[0].abilities
    )
    assert rules == {"Worm": "", "Flexible (melee)": "", "Carrier": "by agreement"}


def test_a_lite_card_marks_what_is_missing_and_greys_a_weak_spell():
    almond = card(squad("Almond"), ruleset="lite").panels[0]
    assert {line.name: line.minor for line in almond.abilities}.items() >= {
        ("Calcium", True),
        ("Vitamin E", False),
    }
    bar = card(squad("Milk chocolate bar"), ruleset="lite")
    assert values(bar.panels[0].stats)["Cast dice"] == "1*"
    assert "trans fat" in bar.notes[0]


def test_a_lite_card_warns_of_an_impossible_label():
    slipped = lump(30, per_100g={"carbs_g": 10, "sugars_g": 50})
    assert any("Check the label" in note for note in card(squad(slipped), ruleset="lite").notes)


def test_damage_boxes_come_in_a_run_for_each_model_or_section():
    assert [len(run) for run in card(squad(lump(10), 3)).panels[0].damage_boxes] == [2, 2, 2]
    assert [len(run) for run in card(squad(lump(130))).panels[0].damage_boxes] == [20, 6]
    assert card(squad("Whole apple pie"), ruleset="lite").panels[0].damage_boxes == []


def test_the_glossary_holds_just_the_rules_in_use():
    roster = roster_of(army(squad("Caramel", 1, "caramel"), squad("Taffy", 1, "taffy")))
    listed = glossary(cards_of(roster), roster.ruleset.abilities())
    assert [line.name for line in listed] == ["Caramel", "Taffy"]


def test_a_photo_from_any_other_host_is_not_shown():
    assert card(squad(lump(10, image_url="/me/sign-out/"))).photo == ""


@pytest.mark.parametrize(
    ("allergens", "traces", "note"),
    [
        (None, None, "unknown: check the pack"),
        ((), (), "not listed"),
        (("milk",), ("nuts",), "contains milk; may contain tree nuts; others not listed"),
        (None, ("nuts",), "may contain tree nuts; others unknown: check the pack"),
    ],
)
def test_allergens_never_read_none(allergens, traces, note):
    assert card(squad(lump(5, allergens=allergens, traces=traces))).allergens == note


def test_the_shopping_list_adds_up_each_snack_in_pieces_and_grams():
    wagon = vehicle(squad("Gummy bear", 2), squad("Rolo"))
    found = shopping_list(army(squad("Gummy bear", 7), wagon))
    assert [(each.pieces, each.weight) for each in found] == [(27, "59.4 g"), (1, "6 g")]


def test_text_gives_the_total_the_units_and_the_problems():
    text = as_text(roster_of(army(squad("Gummy bear", 8, name="Bears"), name="Patrol")))
    assert text.startswith("Patrol\nWarmunchies · Mixed bag, 53 of 250 g\n\nBears: 53 g\n")
    assert "Problems\n  Bears: a squad may weigh 50 g" in text


def test_a_name_stays_text_in_markdown():
    text = as_markdown(roster_of(army(squad("Rolo", name="<b>[x](y)"), name="*Loud*")))
    assert "# \\*Loud\\*" in text
    assert "## \\<b\\>\\[x\\](y)" in text


def test_converting_to_lite_regroups_the_same_pieces_into_servings():
    wagon = vehicle(squad("Rolo"), squad("Taffy", 1, "taffy"))
    converted = convert(army(squad("Gummy bear", 7, "flexible_melee"), wagon, faction="gummy"))
    assert (converted.ruleset, converted.budget, converted.faction) == ("lite", 1000, None)
    assert [(unit.count, unit.rules) for unit in converted.units] == [
        (14, ()),
        (7, ()),
        (1, ()),
        (1, ()),
    ]


def test_converting_from_lite_groups_pieces_and_suggests_rules():
    converted = convert(
        army(
            squad("Gummy bear", 14), squad("Twix finger", 2), squad("Gummy worm", 4), ruleset="lite"
        )
    )
    assert [(unit.count, unit.rules) for unit in converted.units] == [
        (4, ()),
        (1, ()),
        (1, ()),
        (4, ("worm",)),
    ]


def test_an_unpriced_unit_is_converted_whole():
    converted = convert(army(squad(Label(name="Mystery"), 60), squad(snack("Rolo"))))
    assert [unit.count for unit in converted.units] == [60, 1]
