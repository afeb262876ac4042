"""The foods are made up, in the shape of the USDA's download."""

import json
import zipfile

import pytest

from armybuilder.models import Snack
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, USDA, Label
from armybuilder.snacks.importing import Importer

BARCODE = "0012345678905"
AMOUNTS = {1008: 500, 1004: 25.0, 1005: 64.29, 1003: 7.14, 1104: 1000, 1110: 40, 1114: 1.1, 9: 1}
PUFFS = {
    "description": "GRAN'S CHEESE PUFFS, CHEESE",
    "brandOwner": "Gran Foods Inc.",
    "brandName": "GRAN'S",
    "gtinUpc": "012345678905",
    "ingredients": "CORN MEAL, CHEDDAR CHEESE (MILK). MAY CONTAIN PEANUTS.",
    "servingSize": 28.0,
    "servingSizeUnit": "GRM",
    "householdServingFullText": "1 oz (about 13 pieces)",
    "brandedFoodCategory": "Chips, Pretzels & Snacks",
    "modifiedDate": "9/1/2019",
    "foodNutrients": [{"nutrient": {"id": id}, "amount": each} for id, each in AMOUNTS.items()],
}


@pytest.fixture
def load(db, tmp_path):
    def run(*foods, indent=None, change=lambda text: text):
        file = tmp_path / "foods.zip"
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            text = json.dumps({"BrandedFoods": foods}, indent=indent)
            archive.writestr("brandedDownload.json", change(text))
        list((importer := Importer()).load(file))
        return importer

    return run


@pytest.mark.parametrize("indent", [None, 2])
def test_a_food_gives_its_label_and_only_the_allergens_that_it_names(load, indent):
    load(PUFFS, indent=indent)
    assert Snack.objects.matching("012345678905").get().label == Label(
        name="Gran's Cheese Puffs",
        brand="Gran's",
        faction="chips",
        serving_g=28,
        pieces_per_serving=13,
        per_100g={"kcal": 500, "fat_g": 25, "carbs_g": 64.29, "protein_g": 7.14}
        | {"vitamin_a_ug": 300, "vitamin_d_ug": 1.1},
        barcode=BARCODE,
        source=USDA,
        found_allergens=("milk",),
        traces=("peanuts",),
    )


def test_other_foods_and_bad_ones_are_counted_and_the_newest_revision_wins(load):
    mix = PUFFS | {"brandedFoodCategory": "Cake, Cookie & Cupcake Mixes"}
    newer = PUFFS | {"description": "New puffs", "modifiedDate": "1/2/2021"}
    importer = load(newer, PUFFS, mix, None, PUFFS | {"gtinUpc": ""})
    assert importer.counts == {"added": 1, "unchanged": 1, "not_snacks": 1, "bad_rows": 2}
    assert importer.problems[0] == "foods.zip, food 4: it has no barcode."
    assert str(Snack.objects.get()) == "New puffs"


def test_a_label_from_open_food_facts_stays_and_gains_the_allergens(load):
    label = Label(name="Puffs", barcode=BARCODE, source=OPEN_FOOD_FACTS, allergens=("gluten",))
    Snack.objects.store([Snack.from_label(label, revised=1)])
    load(PUFFS)
    kept = Snack.objects.get().label
    assert (kept.name, kept.allergens) == ("Puffs", ("gluten", "milk"))


def test_a_download_cut_short_keeps_its_first_foods_and_another_kind_is_named(load):
    with pytest.raises(ValueError, match="cut short"):
        load(PUFFS, PUFFS, change=lambda text: text[:-50])
    assert Snack.objects.count() == 1
    with pytest.raises(ValueError, match="only Branded Foods"):
        load(PUFFS, change=lambda text: text.replace("Branded", "Survey"))
