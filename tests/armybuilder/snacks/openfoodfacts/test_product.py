"""Each way in which a record can mislead, on records of our own making."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armybuilder.rules.armies.validation import check_label
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, preview_of
from armybuilder.snacks.openfoodfacts.product import Product
from tests.openfoodfacts_stand_in import BEARS, nutrient_set

PHOTOS = "https://images.openfoodfacts.org/images/products/001/234/567/8905/"


def product_of(**fields):
    return Product.from_json(json.dumps(fields).encode())


def label_of(**fields):
    return product_of(**{"product_name": "Test", **fields}).label(BEARS)


def old(nutriments, **fields):
    return label_of(nutriments=nutriments, **fields).per_100g


def new(merged=None, *entered, **fields):
    nutrition = {"aggregated_set": merged, "input_sets": entered}
    return label_of(nutriments={}, nutrition=nutrition, **fields).per_100g


def test_energy_is_kilojoules_whatever_its_unit_says():
    assert old({"energy_100g": 2092, "energy_unit": "kcal"}) == {"kcal": 500}
    assert old({"energy-kcal_100g": 498, "energy-kj_100g": 2092}) == {"kcal": 498}


def test_kilojoules_filed_as_kcal_or_swapped_with_them_are_put_right():
    assert old({"energy-kcal_100g": 2092, "energy_100g": 2092}) == {"kcal": 500}
    assert old({"energy-kcal_100g": 2092, "energy-kj_100g": 500}) == {"kcal": 500}
    cola = {"carbohydrates_100g": 10}
    assert old(cola | {"energy-kcal_100g": 167.36, "energy_100g": 167.36})["kcal"] == 40
    assert old(cola | {"energy-kcal_100g": 40, "energy_100g": 40})["kcal"] == 40


def test_sodium_comes_from_salt_only_when_it_is_missing():
    assert old({"salt_100g": 1}) == {"sodium_mg": 400}
    assert old({"salt_100g": 2.54, "sodium_100g": 1}) == {"sodium_mg": 1000}


def test_everything_per_100_g_is_in_grams_whatever_was_typed():
    nutriments = {"iron_100g": 0.0036, "iron_unit": "% DV", "iron_value": 20, "iron": 7}
    nutriments |= {"vitamin-b12_100g": 2.4e-6, "vitamin-pp_100g": 0.016, "vitamin-b12_unit": "µg"}
    assert old(nutriments) == {"iron_mg": 3.6, "niacin_mg": 16, "vitamin_b12_ug": 2.4}


def test_of_two_keys_for_one_nutrient_one_is_taken_never_the_sum():
    nutriments = {"folates_100g": 1e-4, "vitamin-b9_100g": 1e-4, "phylloquinone_100g": 5e-6}
    nutriments |= {"carbohydrates_100g": 50, "carbohydrates-total_100g": 57, "fiber_100g": 7}
    assert old(nutriments) == {"folate_ug": 100, "vitamin_k_ug": 5, "carbs_g": 57, "fiber_g": 7}


def test_numbers_may_be_strings_and_what_is_no_number_is_unknown_not_zero():
    nutriments = {"fat_100g": "17.5", "sugars_100g": "4,5", "proteins_100g": "", "iron_100g": None}
    nutriments |= {"fiber_100g": 0, "fiber_modifier": "-", "salt_100g": "NaN", "zinc_100g": -1}
    assert old(nutriments) == {"fat_g": 17.5, "sugars_g": 4.5}
    assert label_of(serving_quantity="40").serving_g == 40
    assert label_of(serving_quantity=0).serving_g is None


def test_figures_per_serving_are_scaled_by_the_serving_as_we_read_it():
    assert old({"fat_serving": 5}, serving_size="2 bars (50 g)") == {"fat_g": 10}
    assert old({"fat_serving": 5}, serving_size="2 bars") == {}
    misread = {"serving_size": "2 x 25 g", "serving_quantity": 25, "nutrition_data_per": "serving"}
    assert old({"fat_serving": 5, "fat_100g": 20}, **misread) == {"fat_g": 10}


def test_estimates_are_dropped_from_every_shape():
    guess = {"value": 0.002, "unit": "g", "source": "estimate"}
    estimates = nutrient_set({"iron": 0.002}, source="estimate")
    assert new(nutrient_set({"fat": 3, "iron": guess}), estimates) == {"fat_g": 3}
    flattened = {"water_100g": 70.123, "galactose_100g": 0.2, "iron_100g": 0.002}
    flattened |= {"fiber_100g": 0.3117187, "sugars_100g": 100 / 3}
    assert old(flattened, serving_size="30 g") == {"sugars_g": pytest.approx(33.3333333)}


def test_prepared_figures_give_way_to_those_as_sold():
    prepared = nutrient_set({"fat": 4, "sugars": 17}, preparation="prepared")
    assert new(prepared, prepared, nutrient_set({"fat": 26})) == {"fat_g": 26}
    assert old({"fat_prepared_100g": 4}) == {}


def test_a_serving_under_5_g_is_read_from_its_input_set():
    mint = nutrient_set({"energy-kcal": 2, "sugars": 0.5}, per="serving", per_quantity=0.5)
    assert new(None, mint) == {"kcal": 400, "sugars_g": 100}


def test_an_input_set_of_unknown_amount_needs_the_serving_text():
    bar = nutrient_set({"fat": 10}, per="serving", per_quantity=None, per_unit=None)
    assert new(None, bar, serving_size="1 bar (40 g)") == {"fat_g": 25}
    assert new(None, bar) == {}


def test_a_set_may_be_per_litre():
    assert new(None, nutrient_set({"sugars": 90}, per="1l")) == {"sugars_g": 9}


def test_input_values_are_in_the_unit_that_was_entered():
    entries = {"sodium": (90, "mg"), "biotin": (3, "µg"), "vitamin-a": (1000, "IU")}
    entries |= {"vitamin-d": (400, "IU"), "calcium": (10, "% DV"), "energy": (50, "kcal")}
    entered = {name: {"value": value, "unit": unit} for name, (value, unit) in entries.items()}
    assert new(None, nutrient_set(entered)) == {
        **{"sodium_mg": 90, "biotin_ug": 3, "vitamin_a_ug": 300},
        **{"vitamin_d_ug": 10, "calcium_mg": 130, "kcal": 50},
    }


def test_computed_values_are_not_on_the_label():
    kcal = {"value": 325, "value_computed": 128, "unit": "kcal"}
    merged = nutrient_set({"energy-kcal": kcal, "fat": {"value_computed": 3, "unit": "g"}})
    assert new(merged) == {"kcal": 325}


def test_an_impossible_label_is_kept_with_a_warning():
    label = label_of(nutriments={"sodium_100g": 350})
    assert label.per_100g == {"sodium_mg": 350_000}
    assert [warning.field for warning in warnings_for(label)] == ["sodium_mg"]


def test_an_empty_allergen_list_is_unknown():
    assert label_of(allergens_tags=[]).allergens is None
    label = label_of(allergens_tags=["en:milk"], traces_tags=["en:tree-nuts"])
    assert (label.allergens, label.traces) == (("milk",), ("nuts",))


@pytest.mark.parametrize(
    ("fields", "file"),
    [
        ({"image_front_url": PHOTOS.replace("https://images", "http://static") + "f.jpg"}, "f.jpg"),
        ({"images": {"front_de": {"rev": 1}, "front_fr": {"rev": "4"}}}, "front_fr.4.200.jpg"),
        ({"images": {"selected": {"front": {"en": {"rev": 7}}}}}, "front_en.7.200.jpg"),
        ({"image_front_url": "https://example.org/images/products/1/f.jpg"}, None),
    ],
)
def test_photos_are_only_ever_on_the_one_host(fields, file):
    assert label_of(lang="fr", **fields).image_url == (PHOTOS + file if file else "")


def test_names_are_one_printable_line_and_an_empty_product_has_no_label():
    label = label_of(product_name="", product_name_fr=" M&amp;M\x00s\n", brands=["A", "B", "C"])
    assert (label.name, label.brand) == ("M&M s", "A, B")
    assert product_of().label(BEARS) is None


KEYS = ["fat", "fat_100g", "energy_serving", "salt_100g", "value", "unit", "per", "per_quantity"]
KEYS += ["nutrients", "aggregated_set", "input_sets", "selected", "front", "front_en", "rev"]
JUNK = st.recursive(
    st.sampled_from(
        [None, True, 0, 1e-320, 1e308, 10**30, "", "serving", "1 g", "\x00", "x" * 500]
    ),
    lambda junk: st.lists(junk, max_size=3) | st.dictionaries(st.sampled_from(KEYS), junk),
    max_leaves=8,
)


@given(st.dictionaries(st.sampled_from(Product.__struct_fields__), JUNK, max_size=6))
def test_any_record_gives_a_label_that_an_army_accepts(fields):
    product = product_of(**fields)
    assert product.is_snack_or_drink in (True, False)
    if label := product.label(BEARS):
        check_label(label)


def test_ingredients_add_to_a_short_list_in_any_language_that_the_database_reads():
    tags = ["en:sugar", "en:peanut", "en:nut", "en:cocoa-butter"]
    for fields in {"ingredients_text": "sugar, roasted peanuts"}, {"ingredients_tags": tags}:
        assert label_of(allergens_tags=["en:eggs"], **fields).allergens == ("eggs", "peanuts")


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"product_name": "", "product_name_haw": "Kanake"}, "Kanake"),
        ({"product_name": "Unknown", "product_name_it": "Baci", "product_name_en": "Kiss"}, "Kiss"),
        ({"product_name": "Produit inconnu", "brands": "Lutti"}, "Lutti"),
        ({"product_name": "Chargement…", "generic_name_fr": "Bonbons"}, "Bonbons"),
        ({"product_name": BEARS, "brands": "Inconnu, Lutti"}, "Lutti"),
        ({"product_name": "?", "serving_size": "30 g"}, f"Snack {BEARS}"),
        ({"product_name": "1848"}, "1848"),
    ],
)
def test_a_name_in_any_language_or_else_the_brand_comes_before_a_placeholder(fields, name):
    assert label_of(**fields).name == name


def test_a_percent_daily_value_is_the_percent_that_was_entered():
    """The database makes 25% of vitamin C 15 mg, by the old Daily Value. It is now 22.5 mg."""
    expected = {"vitamin_c_mg": 45, "calcium_mg": 260}
    percents = {"vitamin-c": {"value": 25, "unit": "% DV"}, "calcium": {"value": 10, "unit": "%"}}
    merged = nutrient_set({"vitamin-c": 0.03, "calcium": 0.2})
    assert new(merged, nutrient_set(percents, per="serving", per_quantity=50)) == expected

    flat = {"vitamin-c_100g": 0.03, "vitamin-c_value": 25, "vitamin-c_unit": "% DV"}
    flat |= {"calcium_100g": 0.2, "calcium_value": "10", "calcium_unit": "% DV"}
    assert old(flat, serving_size="50 g", nutrition_data_per="serving") == expected


@pytest.mark.parametrize(
    ("name", "serving", "stated"),
    [
        ("Orange soda", "250 mg", 0.25),
        ("Orange soda", "1 can (0.33 ml)", 0.33),
        ("Orange soda", "", 1.5),
        ("Crisps", "30mg", 0.03),
        ("Toffees", "375 mg", 0.375),
    ],
)
def test_a_serving_too_small_to_believe_is_a_question(name, serving, stated):
    label = label_of(product_name=name, serving_size=serving, serving_quantity=stated)
    assert label.serving_g is None
    assert f"“{serving or '1.5 g'}” looks wrong" in preview_of(label, EMPTY_ARMIES[0]).question


@pytest.mark.parametrize("serving", ["1 mint (490 mg)", "0.49 g"])
def test_a_mint_may_be_that_small(serving):
    assert label_of(product_name="Mints", serving_size=serving).serving_g == 0.49


@pytest.mark.parametrize(
    ("name", "serving", "pieces"),
    [
        ("Bar", "3 Musketeers bar (54 g)", 1),
        ("Bar", "2 3 Musketeers bars (54 g)", 2),
        ("Bar", "one 3 Musketeers fun size bar (54 g)", 1),
        ("Bar", "3 Musketeers (54 g)", None),
        ("Bar", "100 Grand bar (54 g)", 1),
        ("Bar", "Take 5 bar, 54 g", 1),
        ("Bar", "1/2 5th Avenue bar (54 g)", 0.5),
        ("4 Seasons", "4 Seasons cookie (54 g)", 1),
        ("4 Brownies", "4 brownies (54 g)", 4),
    ],
)
def test_a_number_in_a_products_name_counts_nothing(name, serving, pieces):
    label = label_of(product_name=name, serving_size=serving)
    assert (label.serving_g, label.pieces_per_serving) == (54, pieces)


@pytest.mark.parametrize(
    ("name", "categories", "is_doubted"),
    [
        ("Choco Max", [], True),
        ("Oat bar", [], True),
        ("Cereal bar", ["en:snacks", "en:cereal-bars"], True),
        ("Vanilla", ["en:desserts", "en:ice-creams"], False),
    ],
)
def test_one_servings_figures_filed_per_100_g_get_a_warning(name, categories, is_doubted):
    figures = {"energy-kcal_100g": 160, "fat_100g": 4, "carbohydrates_100g": 28}
    fields = {"serving_size": "1 bar (40 g)", "categories_tags": categories}
    warnings = warnings_for(label_of(product_name=name, nutriments=figures, **fields))
    assert ["one serving" in warning.text for warning in warnings] == [True] * is_doubted
