import pytest

from armybuilder.rules.labels.kinds import kind_of
from armybuilder.rules.labels.label import Label


@pytest.mark.parametrize(
    ("name", "faction", "kind"),
    [
        ("Gummy worm", "gummy", "worm"),
        ("GOLDBÄREN", "confection", "bear"),
        ("Chocolate chip cookies", "cookies", "cookie"),
        ("Chocolate sandwich cookie", "cookies", "sandwich_cookie"),
        ("Pretzel twist", "chips", "pretzel"),
        ("M&M's peanut", "chocolate", "button"),
        ("Reese's Pieces", "chocolate", "button"),
        ("Snickers Marathon energy bar", "dietary", "energy_bar"),
        ("Almond", "dietary", "nut"),
        ("Milk chocolate with almonds", "chocolate", "chocolate_bar"),
        ("Cola bottles", "gummy", "bear"),
        ("Root beer shot", "alcohol", "can"),
        ("Black Bear lager", "alcohol", "glass"),
    ],
)
def test_a_name_tells_the_shape_and_a_flavour_does_not(name, faction, kind):
    assert kind_of(Label(name=name, faction=faction)) == kind


def test_the_narrowest_category_speaks_when_the_name_does_not():
    categories = ("snacks", "biscuits", "crackers", "biscuits-and-cakes")
    assert kind_of(Label(name="Tuc", faction="chips", categories=categories)) == "cracker"


def test_with_no_clue_the_faction_decides():
    assert kind_of(Label(name="じゃがりこ", faction="chips")) == "chip"
