import pytest

from armybuilder.rules.labels.allergens.finding import allergens_in
from armybuilder.rules.labels.faction_guesses import guess_faction, is_alcoholic
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import maker_of
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.rules.snacks.search import tags_of


@pytest.mark.parametrize(
    ("name", "categories", "faction"),
    [
        ("Cola bottle gummies", [], "gummy"),
        ("Chocolate chip cookies", [], "cookies"),
        ("Cookies and cream protein bar", ["snacks"], "dietary"),
        ("Vollmilchschokolade", [], "chocolate"),
        ("Kartoffelchips Paprika", [], "chips"),
        ("Galletas María", [], "cookies"),
        ("Bonbons à la menthe", [], "confection"),
        ("Sea salt", ["snacks", "chips-and-fries", "crisps"], "chips"),
        ("Caramel", ["snacks", "chocolates"], "chocolate"),
        ("Chocolate milk", ["beverages"], "alcohol"),
        ("Root beer", [], "alcohol"),
        ("Pasta", ["plant-based-foods-and-beverages"], None),
    ],
)
def test_the_faction_is_what_a_snack_is_not_what_it_tastes_of(name, categories, faction):
    assert guess_faction(name, categories) == faction


@pytest.mark.parametrize(
    ("fields", "maker"),
    [
        ({"brand": "HARIBO"}, "haribo"),
        ({"name": "Nerds Rope"}, "wonka"),
        ({"brand": "Lay's, Ruffles"}, "ruffles"),
        ({"name": "Chocolate truffles"}, None),
        ({"brand": "The Hershey Company"}, "hershey"),
        ({"brand": "Girl Scouts"}, "girl_scouts"),
        ({"name": "Bud Light"}, "budweiser"),
        ({"name": "Chewing-gum sans sucres"}, "sugarfree"),
        ({"name": "Mint gum", "per_100g": {"sugars_g": 0}}, "sugarfree"),
        ({"name": "Bubble gum", "per_100g": {"sugars_g": 60}}, None),
        ({"brand": "Haribo", "maker": ""}, None),
        ({"brand": "Haribo", "maker": "wonka"}, "wonka"),
    ],
)
def test_the_maker_is_guessed_unless_the_player_chose_one(fields, maker):
    assert maker_of(Label(**{"name": "Snack", **fields})) == maker


def test_of_the_pantrys_drinks_only_the_soft_ones_are_free_of_alcohol():
    drinks = [label for label in pantry_labels() if label.faction == "alcohol"]
    soft = [label.name for label in drinks if not is_alcoholic(label)]
    assert soft == ["Cola shot", "Root beer shot", "Red Bull shot"]


def test_allergens_are_known_by_tag_or_word_in_several_languages():
    tags = ["en:other-tree-nuts", "fr:lait", "de:Weizen", "en:sesame-seeds", "en:gelatin"]
    assert allergens_in(tags) == ("gluten", "milk", "nuts", "sesame")
    assert allergens_in(["en:peanut-butter"]) == ("peanuts",)


def test_a_snack_is_found_by_exactly_the_spells_that_lite_gives_it():
    spells = {nutrient.id for nutrient in MICRONUTRIENTS}
    for label in pantry_labels():
        assert spells & set(tags_of(label).split()) == set(lite.piece_of(label).spells)
