import pytest

from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.labels.warnings import warnings_for

COOKIE = {"kcal": 480, "fat_g": 20, "saturated_fat_g": 9, "carbs_g": 70, "sugars_g": 35}
COOKIE |= {"protein_g": 5, "sodium_mg": 300}


def warned_fields(per_100g, **fields):
    label = Label(name="Test", per_100g=per_100g, **{"faction": "cookies", **fields})
    return [warning.field for warning in warnings_for(label)]


@pytest.mark.parametrize(
    ("key", "amount"),
    [
        ("sugars_g", 75),
        ("saturated_fat_g", 25),
        ("trans_fat_g", 25),
        ("fat_g", 20_000),
        ("sodium_mg", 300_000),
        ("sodium_mg", 0.3),
        ("iron_mg", 2000),
        ("calcium_mg", 20_000),
        ("kcal", 2008),
        ("kcal", 115),
        ("kcal", 800),
    ],
)
def test_an_impossible_figure_is_warned_of_on_its_own_field(key, amount):
    assert warned_fields(COOKIE | {key: amount}) == [key]


def test_more_than_100_g_in_100_g_is_warned_of():
    assert warned_fields({"fat_g": 50, "carbs_g": 70}) == ["carbs_g"]


def test_a_dry_snack_that_is_mostly_nothing_may_have_been_typed_per_serving():
    per_serving = {key: amount * 0.3 for key, amount in COOKIE.items()}
    assert warned_fields(per_serving, categories=("biscuits",)) == ["carbs_g"]


def test_sugar_alcohols_spirits_and_tiny_servings_are_no_cause_for_alarm():
    nothing = {"fat_g": 0, "carbs_g": 0, "sugars_g": 0, "protein_g": 0}
    assert warned_fields(nothing | {"kcal": 150, "carbs_g": 95}, faction="dietary") == []
    assert warned_fields(nothing | {"kcal": 230}, faction="alcohol") == []
    assert warned_fields(nothing | {"kcal": 390}, faction="confection", serving_g=0.5) == []


def test_no_pantry_snack_is_warned_of():
    assert [label.name for label in pantry_labels() if warnings_for(label)] == []
