import pytest

from armybuilder.rules.rulesets.warmunchies.suggestions import suggestions_for
from tests.armies import lump


@pytest.mark.parametrize(
    ("name", "faction", "grams", "given"),
    [
        ("Gummy Bear", "gummy", 2, ""),
        ("Gummy Worms", "gummy", 7, "worm"),
        ("SOUR gummy worm", "gummy", 7, "sour worm"),
        ("Gummy Megaworm", "gummy", 900, "carrier worm"),
        ("Gummy Frog", "gummy", 5, "swarm"),
        ("Gummiburst", "gummy", 4, "fruit_filled"),
        ("Jawbreaker", "confection", 9, ""),
        ("Tic Tac", "confection", 0.5, "swarm"),
        ("Laffy Taffy", "confection", 9, "taffy"),
        ("Caramel apple", "confection", 150, "caramel"),
        ("Doritos", "chips", 2, ""),
        ("Pringles Sour Cream", "chips", 2, "stack fun_dont_stop"),
        ("Cheetos", "chips", 1, "dreaded_dust"),
        ("Pretzel sticks", "chips", 1, "pretzel"),
        ("Chocolate pretzel", "chocolate", 11, ""),
        ("Chocolate Cherry", "chocolate", 14, "fruit_filled"),
        ("Hershey's Bar", "chocolate", 43, "carrier breakaway"),
        ("Whitman's Sampler", "chocolate", 12, "assorted"),
        ("Oreo", "cookies", 11, ""),
        ("Chocolate-coated Oreo", "cookies", 17, "chocolate_coating"),
        ("Apple pie", "cookies", 1000, "carrier fruit_filled"),
        ("Apple pie", "cookies", 110, "fruit_filled chemical_composition"),
        ("Pop-Tart", "cookies", 52, "fruit_filled"),
        ("Tofu Block", "dietary", 300, "tofu"),
        ("Energy Bar", "dietary", 60, "carrier energy_filled"),
        ("Vodka", "alcohol", 44, ""),
        ("Screwdriver", "alcohol", 44, "fruit_filled cocktail"),
        ("Bloody Mary", "alcohol", 44, "cocktail"),
        ("Tequila Shooter", "alcohol", 44, "sour"),
        ("IPA", "alcohol", 44, "malted"),
        ("Root beer", "alcohol", 44, ""),
    ],
)
def test_the_original_games_examples_get_their_rules(name, faction, grams, given):
    assert set(suggestions_for(lump(grams, faction, name=name)).given) == set(given.split())


def test_what_the_original_calls_possible_is_offered_and_not_given():
    assert suggestions_for(lump(20, "chocolate", name="Chocolate Santa")) == ((), ("hollow",))


def test_categories_count_as_well_as_the_name():
    label = lump(6, "chips", name="Rold Gold", categories=("salty-snacks", "pretzels"))
    assert suggestions_for(label).given == ("pretzel",)
