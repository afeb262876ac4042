import random

import pytest

from armybuilder.rules.labels.allergens.diet import allergens_of
from armybuilder.rules.labels.panels.reading import UNREAD, UNSURE, read_panel
from tests.drawn_panels import PANELS, Panel, figures_of

US, BRITISH = PANELS["us_2016"], PANELS["british"]
ONE_COLUMN = Panel(
    """Nutrition | Per 100 g
    Energy | 627 kcal
    Protein | 11.8 g
    Carbohydrate | 33.5 g
    Sugars | 22.8 g
    Fat | 49.5 g
    Salt | 0 g""",
    (400,),
    {"kcal": 627, "protein_g": 11.8, "carbs_g": 33.5, "sugars_g": 22.8, "fat_g": 49.5}
    | {"sodium_mg": 0},
)


def read(*looks):
    return read_panel([panel.boxes() for panel in looks])


@pytest.mark.parametrize("name", PANELS)
def test_each_layout_is_read_whole_at_a_tilt(name):
    reading = read_panel([[box.turned(0.3) for box in PANELS[name].boxes()]])
    assert figures_of(reading) == pytest.approx(PANELS[name].figures)
    assert reading.facts.style == ("us" if name.startswith("us") else "eu")
    assert reading.doubts == {}


def test_letters_for_digits_are_put_right():
    misread = US.misread(("Fat 0g", "Fat Og"), ("0mg", "Omg"), ("Protein 1g", "Protein lg"))
    assert figures_of(read(misread)) == US.figures


@pytest.mark.parametrize(
    ("panel", "printed", "misread", "key"),
    [
        (ONE_COLUMN, "33.5", "335", "carbs_g"),
        (ONE_COLUMN, "11.8", "118", "protein_g"),
        (ONE_COLUMN, "22.8", "228", "sugars_g"),
        (BRITISH, "6.3g", "63g", "protein_g"),
        (US, "Fat 7g", "Fat 79", "fat_g"),
        (US, "1.4mg", "14mg", "iron_mg"),
    ],
)
def test_a_figure_that_others_put_right_is_marked(panel, printed, misread, key):
    reading = read(panel.misread((printed, misread)))
    assert figures_of(reading) == pytest.approx(panel.figures)
    assert reading.doubts == {key: UNSURE}


@pytest.mark.parametrize(
    ("panel", "printed", "misread", "key"),
    [
        (US, "135mg", "735mg", "sodium_mg"),
        (US, "Sugars 14g", "Sugars 44g", "sugars_g"),
        (BRITISH, "17.9g", "11.9g", "saturated_fat_g"),
    ],
)
def test_a_figure_that_others_contradict_stays_empty(panel, printed, misread, key):
    reading = read(panel.misread((printed, misread)))
    assert key not in reading.amounts
    assert reading.doubts == {key: UNREAD}


def test_a_figure_that_two_looks_read_differently_stays_empty():
    assert read(US, US.misread(("Sugars 14g", "Sugars 11g"))).doubts == {"sugars_g": UNREAD}


def test_a_column_that_curves_away_by_a_whole_line_keeps_its_names():
    curved = [box._replace(y=box.y - 36 * (box.x > 300)) for box in ONE_COLUMN.boxes()]
    assert figures_of(read_panel([curved])) == ONE_COLUMN.figures


def test_a_label_is_per_100_g_and_has_no_figures_without_its_serving():
    assert read(US).label.per_serving("kcal") == pytest.approx(160)
    unweighed = read(US.misread(("(34g)", "")))
    assert unweighed.label.per_100g == {}
    assert unweighed.warnings[0] == f"Serving size: {UNREAD}"
    assert "Fat 7 g" in unweighed.warnings[1]


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        ("Contains: milk, soy.", "contains soy, milk; others not listed"),
        ("CONTAINS: MILKAND SOY.", "contains soy, milk; others not listed"),
        ("Enthält: Milch.", "contains milk; others not listed"),
        ("Contiene leche.", "contains milk; others not listed"),
        ("Contains: milk, peanuts and", "contains peanuts, milk; others unknown"),
        ("Contains: milk, pxxnxts.", "contains milk; others unknown"),
        ("Ingredients: sugar, milk.", "contains milk; others unknown"),
        ("Contains 2% or less of salt.", "unknown"),
        ("Keep cool. May\ncontain peanuts.", "unknown"),
    ],
)
def test_only_a_whole_contains_line_rules_other_allergens_out(lines, note):
    reading = read(ONE_COLUMN._replace(text=f"{ONE_COLUMN.text}\n\n{lines}"))
    assert note in allergens_of(reading.facts).note


def test_an_allergen_that_only_the_closer_look_read_is_kept():
    french = PANELS["french"]
    facts = read(french.misread(("lait", "lit")), french).facts
    assert allergens_of(facts)[:3] == (("milk", "nuts"), (), False)


def test_other_text_is_no_panel():
    boast = Panel("Low in fat and high in protein!\nOnly 5 g of sugar in each bar", (400,), {})
    badges = Panel("Fat | Saturates | Sugars | Salt\n15g | 5g | 0g | 0.1g", (200, 300, 400), {})
    assert read(boast) is read(badges) is None
    assert read_panel([]) is read_panel([[]]) is None


def test_a_panel_with_parts_missing_gives_no_wrong_figure_unmarked():
    draw = random.Random(1)
    for panel in [US, BRITISH, PANELS["french"], PANELS["us_two_columns"]] * 10:
        reading = read_panel([[box for box in panel.boxes() if draw.random() > 0.1]])
        for key, amount in reading.amounts.items() if reading else ():
            assert key in reading.doubts or amount == pytest.approx(panel.figures[key], rel=0.01)
