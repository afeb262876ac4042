import json
import re

import pytest

from armybuilder.rules.armies.validation import check_label
from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, preview_of
from armybuilder.snacks.openfoodfacts import client
from armybuilder.snacks.openfoodfacts.product import Product
from tests.shared_data import shared

SAME_FIGURES = {
    **{"energy-kcal": ("kcal", 1), "fat": ("fat_g", 1), "carbohydrates": ("carbs_g", 1)},
    **{"sugars": ("sugars_g", 1), "proteins": ("protein_g", 1), "sodium": ("sodium_mg", 1000)},
}


def read(record):
    product = Product.from_json(json.dumps(record).encode())
    return product.label(product.barcode or "12345670")


def record(name):
    return json.loads(shared(name).read_text(encoding="utf-8"))


def all_records():
    records = [record(path)["product"] for path in sorted(shared("records").glob("*.json"))]
    assert len(records) > 100
    return records


def test_every_label_agrees_with_its_records_own_figures():
    for product in all_records():
        label = read(product)
        merged = product.get("nutrition", {}).get("aggregated_set", {}).get("nutrients", {})
        for name, (key, scale) in SAME_FIGURES.items():
            own = merged.get(name, {}).get(
                "value", product.get("nutriments", {}).get(f"{name}_100g")
            )
            if own not in (None, ""):
                assert label.per_100g[key] == pytest.approx(float(own) * scale), (label.name, key)
        if label.serving_g and (stated := float(product.get("serving_quantity") or 0)):
            assert label.serving_g == pytest.approx(stated, rel=0.01), label.name


def test_every_product_gives_a_stat_line_or_one_question():
    hits = record("replies/search_chocolate_2019.json")["products"]
    hits += record("replies/search_coca_page1_2025.json")["products"]
    for label in [*map(read, all_records()), *filter(None, map(read, hits))]:
        check_label(label)
        for army in EMPTY_ARMIES:
            preview = preview_of(label, army)
            assert bool(preview.figures) != preview.question.endswith("?")


def test_the_known_traps_among_the_records():
    def label(name):
        return read(record(f"{name}.json")["product"])

    assert label("records/0009800007639").per_serving("kcal") == pytest.approx(1.9)
    assert label("records/0000790310013").per_100g["kcal"] == 325
    assert label("replies/v3_5_input_sets_16256866").per_100g["kcal"] == 515
    assert label("replies/v2_no_nutriments_0009800007639").per_100g == {}
    assert "vitamin_c_mg" not in label("records/0008274000078").per_100g
    assert [field for field, _ in warnings_for(label("records/90338052"))] == ["sugars_g"]
    assert [field for field, _ in warnings_for(label("records/0850668000870"))] == ["kcal"]


def test_real_misses_and_searches_are_understood(service):
    for name in ("not_found_v2", "not_found_v3", "not_found_v3_5"):
        service.reply = 404, record(f"replies/{name}.json")
        assert client.fetch_product("12345670") is None
    service.reply = 200, record("replies/found_but_empty_v3_6.json")
    assert client.fetch_product("12345670").label("12345670") is None
    service.reply = 200, record("replies/searchalicious_empty.json")
    assert client.search("nothing") == []
    service.reply = 200, record("replies/searchalicious_nutella.json")
    assert [hit.brand for hit in client.search("nutella")] == ["Nutella", "Nutella"]


def test_no_allergen_that_a_real_records_ingredients_name_is_missed():
    names = {"peanuts": r"peanut", "soybeans": r"\bso[yj]", "gluten": r"wheat|\bblé", "eggs": "egg"}
    for product in all_records():
        allergens = allergens_of(read(product))
        text = (product.get("ingredients_text") or "").lower().replace("_", " ")
        named = {id for id, pattern in names.items() if re.search(pattern, text)}
        assert named <= {*allergens.contains, *allergens.traces}, product["code"]
        assert product.get("allergens_tags") or not allergens.is_complete
