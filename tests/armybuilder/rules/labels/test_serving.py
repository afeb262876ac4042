import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from armybuilder.rules.labels.serving.reader import read_serving
from tests.shared_data import shared


@pytest.mark.parametrize(
    ("text", "grams", "pieces"),
    [
        ("9 gummies (31 g)", 31, 9),
        ("31g (about 9 pcs)", 31, 9),
        ("1 oz (28 g) (17 chips)", 28, 17),
        ("2 snack size bars (34 g)", 34, 2),
        ("Three PENGUINS, PER CONTAINER ABOUT (21 g)", 21, 3),
        ("1 pack of 4 cookies (44 g)", 44, 4),
        ("¼ bar (25 g)", 25, 0.25),
        ("1½ cookies (30 g)", 30, 1.5),
        ("half a bar (20g)", 20, 0.5),
        ("4 squares (1/3 bar), 33 g", 33, 4),
        ("2 x 12,5g biscuits", 25, 2),
        ("2 bars, 20 g each", 40, 2),
        ("Trois galettes (25,5 g)", 25.5, 3),
        ("2 biscuits de 11 g", 22, 2),
        ("3 carrés soit 18 g (Cette tablette contient 8 portions de 3 carrés)", 18, 3),
        ("une demi tablette (50 g)", 50, 0.5),
        ("ein Riegel (21,5 g)", 21.5, 1),
        ("1 Portion = 3 Stück (ca. 25 g)", 25, 3),
        ("dos galletas (16 gr)", 16, 2),
        ("2 ONZ", 56.7, None),
        ("2 OZA", 59.14, None),
        ("0,25 l", 250, None),
        ("1,000 ml", 1000, None),
        ("6 cookies", None, 6),
        ("twenty-two pieces (30 g)", 30, 22),
        ("dix-huit bonbons (30 g)", 30, 18),
        ("zweiundzwanzig Stück (30 g)", 30, 22),
        ("one and a half cookies (30 g)", 30, 1.5),
        ("un biscuit et demi (15 g)", 15, 1.5),
        ("three quarters of a bar (30 g)", 30, 0.75),
        ("2 sachets de 3 biscuits (75 g)", 75, 6),
        ("1 rangée de 4 carrés (20 g)", 20, 4),
        ("2 two-bite brownies (38 g)", 38, 2),
        ("1 of 6 bars (20 g)", 20, 1),
        ("Per biscuit (12.5g)", 12.5, 1),
        ("2 Kekse (à 12,5 g)", 25, 2),
        ("2 galletas (15 g c/u)", 30, 2),
        ("2 (25 g) bars", 50, 2),
        ("2 biscuits de 25 g au total", 25, 2),
        ("2 peanut butter cups (42 g)", 42, 2),
        ("30 g + 125 ml de lait demi-écrémé", 30, None),
        ("1.500 ml", 1500, None),
        ("1 caña (200 ml)", 200, None),
        ("1 bar (88 ml)", 88, 1),
    ],
)
def test_weight_and_pieces_are_read_in_four_languages(text, grams, pieces):
    assert read_serving(text) == (grams, pieces)


@pytest.mark.parametrize(
    "measure",
    [
        *("1/2 cup", "2 Tbsp.", "1 tablespoooon", "1 snack pack", "1 bag of chips", "2 servings"),
        *("1 c. à soupe", "2 cuillères à café", "un sachet", "une poignée", "1/4 du paquet"),
        *("2 Esslöffel", "1 Portionsbeutel", "eine Dose", "1 EL", "1 taza", "2 cucharadas"),
        *("una bolsa", "1 ración", "1 Döschen", "1 vasito", "1 Hand voll", "1 row"),
    ],
)
def test_cups_spoons_and_packs_are_not_pieces(measure):
    assert read_serving(f"{measure} (30 g)") == (30, None)


@pytest.mark.parametrize(
    ("text", "grams", "pieces"),
    [
        ("2-3 pieces (30 g)", 30, None),
        ("2 bars (6 squares) 40 g", 40, None),
        ("a few chips (20 g)", 20, None),
        ("une dizaine de chips (20 g)", 20, None),
        ("20 - 25 g", None, None),
        ("1,250 g", None, None),
        ("25 g (100 g = 4 Riegel)", None, None),
        ("300 g (1 oz)", None, None),
        ("20 g, 2 biscuits de 50 g", None, None),
        ("1/50 cake (200 g)", 200, None),
        ("900 pieces (9 kg)", None, None),
    ],
)
def test_what_readers_would_differ_on_is_left_to_the_player(text, grams, pieces):
    assert read_serving(text, stated_grams=20) == (grams, pieces)


def test_the_databases_own_weight_serves_only_where_the_text_has_no_metric_one():
    assert read_serving("2 cookies", stated_grams=24).grams == 24
    assert read_serving("8 fl oz", stated_grams=240).grams == 240
    assert read_serving("2 cookies (30 g)", stated_grams=2).grams == 30


@given(st.lists(st.sampled_from([*"0123456789/.,-x() ½²٣", "g", " oz", "de", "a", "bar"])))
def test_any_text_gives_figures_within_the_limits_or_none(parts):
    grams, pieces = read_serving("".join(parts))
    assert grams is None or 0 < grams <= 5000
    assert pieces is None or 0 < pieces <= 500


def test_real_labelled_servings_are_95_percent_right_and_under_1_percent_wrong():
    lines = shared("serving_sizes.tsv").read_text(encoding="utf-8").splitlines()
    lines = [line for line in lines if not line.startswith("# ")]
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    answers = [
        (read_serving(row["serving_size"]).pieces, float(row["pieces"] or 0) or None)
        for row in rows
        if row["label"]
    ]
    right = sum(ours == expected for ours, expected in answers)
    wrong = sum(ours not in (None, expected) for ours, expected in answers)
    assert right / len(answers) >= 0.95
    assert wrong / len(answers) < 0.01
