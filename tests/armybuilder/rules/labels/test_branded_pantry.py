import pytest

from armybuilder.rules.armies.validation import check_label
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.corrections import updated_label
from armybuilder.rules.labels.faction_guesses import is_alcoholic
from armybuilder.rules.labels.kinds import kind_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import maker_of
from armybuilder.rules.labels.pantry import branded_labels, pantry_labels
from armybuilder.rules.labels.pieces import missing_from
from armybuilder.rules.labels.typical_pieces import with_estimated_piece, with_typical_piece
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.plain_text import words
from armybuilder.rules.rulesets.warmunchies.factions import UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.suggestions import suggestions_for


def branded(name):
    return next(label for label in branded_labels() if label.name == name)


def test_every_branded_snack_is_ready_to_play_and_claims_nothing_that_its_source_lacks():
    assert len(branded_labels()) >= 800
    for label in branded_labels():
        check_label(label)
        assert not any((missing_from(label), warnings_for(label), is_alcoholic(label))), label.name
        assert (label.allergens, label.traces, label.barcode) == (None, None, None)


def test_most_have_the_wrappers_own_count():
    counted = [each for each in branded_labels() if each.piece_grams and not each.estimated]
    assert len(counted) > len(branded_labels()) / 2


def test_no_two_snacks_have_the_same_words():
    names = [frozenset(words(label.name)) for label in pantry_labels() + branded_labels()]
    assert len(set(names)) == len(names)


def test_every_unique_faction_has_snacks():
    pairs = {(maker_of(label), label.faction) for label in pantry_labels() + branded_labels()}
    assert pairs >= {(each.id, each.parent) for each in UNIQUE_FACTIONS.values()}


@pytest.mark.parametrize(
    ("name", "faction", "maker", "kind", "rules"),
    [
        ("Haribo Goldbears", "gummy", "haribo", "bear", set()),
        ("Trolli Sour Brite Crawlers", "gummy", None, "worm", {"sour", "worm"}),
        ("Nerds Rainbow", "confection", "wonka", "button", {"swarm"}),
        ("Nerds Rope", "confection", "wonka", "twist", set()),
        ("Pringles Original", "chips", None, "chip", {"stack", "fun_dont_stop"}),
        ("Keebler Fudge Stripes", "cookies", None, "cookie", {"chocolate_coating"}),
        ("Pop-Tarts Frosted Cherry", "cookies", None, "pastry", {"fruit_filled"}),
        ("Pop-Tarts Frosted S'mores", "cookies", None, "pastry", set()),
        ("M&M's Pretzel", "chocolate", None, "button", set()),
        ("Lärabar Apple Pie", "dietary", None, "energy_bar", set()),
        ("Trident Original gum", "dietary", "sugarfree", "gum", set()),
    ],
)
def test_a_brand_is_what_a_shopper_knows_it_as(name, faction, maker, kind, rules):
    label = branded(name)
    assert (label.faction, maker_of(label), kind_of(label)) == (faction, maker, kind)
    assert set(suggestions_for(label).given) == rules


def test_a_brands_name_is_not_mistaken_for_an_allergen():
    assert allergens_of(branded("Cape Cod Original chips")).contains == ()
    assert allergens_of(branded("Nutter Butter")).contains == ("peanuts",)


@pytest.mark.parametrize(
    ("fields", "pieces"),
    [
        ({"name": "Paprika", "faction": "chips", "serving_g": 38}, 20),
        ({"name": "Gummy worms", "faction": "gummy", "serving_g": 40}, 5),
        ({"name": "Milk chocolate", "faction": "chocolate", "serving_g": 25}, None),
        ({"name": "Mix", "faction": "gummy", "serving_g": 25}, None),
        ({"name": "Paprika", "faction": "chips"}, None),
        ({"name": "Paprika", "faction": "chips", "serving_g": 30, "pieces_per_serving": 9}, None),
    ],
)
def test_a_typical_piece_is_offered_for_a_known_shape_that_lacks_only_its_count(fields, pieces):
    estimate = with_typical_piece(Label(**fields))
    assert (estimate and estimate.pieces_per_serving) == pieces


def test_a_newer_labels_count_replaces_an_estimate_and_never_the_reverse():
    counted = Label(name="Crisps", serving_g=30, pieces_per_serving=12)
    estimated = with_estimated_piece(counted, 2)
    assert updated_label(estimated, counted) == counted
    assert updated_label(counted, estimated) is None
