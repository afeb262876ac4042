from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.lite.profiles import piece_of, profile_unit, working_of
from tests.armies import lump, snack, squad


def test_a_gummy_bear_is_as_the_rules_print_it():
    bear = piece_of(snack("Gummy bear"))
    assert (bear.hp, bear.cost, bear.move, bear.range, bear.attack_dice) == (3, 9, 1, 3, 2)
    assert profile_unit(squad("Gummy bear", 14)).cost == 114


def test_a_chocolate_bar_is_as_the_rules_print_it():
    bar = piece_of(snack("Milk chocolate bar"))
    assert (bar.hp, bar.cost, bar.move, bar.range) == (44, 235, 35, 27)
    assert (bar.attack_dice, bar.attack_bonus, bar.defence_dice) == (23, 4, 2)
    assert (bar.spell_range, bar.cast_dice, bar.dispel_dice, bar.spell_bonus) == (14, 1, 9, 10)
    assert bar.spells["calcium"] == 6
    assert profile_unit(squad("Milk chocolate bar")).cost == 212


def test_only_a_full_serving_is_discounted():
    assert profile_unit(squad("Gummy bear", 13)).cost == 117


def test_amounts_are_rounded_as_a_label_would_before_they_are_shared():
    def sugar_dice(grams):
        label = Label(name="", serving_g=100, pieces_per_serving=14, per_100g={"sugars_g": grams})
        return piece_of(label).attack_dice

    assert [sugar_dice(grams) for grams in (14.001, 14.049, 14.05)] == [1, 1, 2]


def test_an_empty_label_gives_the_least_of_each_stat_and_says_why():
    piece = piece_of(lump(10))
    assert (piece.cost, piece.move, piece.attack_dice, piece.cast_dice, piece.dispel_dice) == (
        1,
    ) * 5
    assert (piece.range, piece.attack_bonus, piece.defence_dice, piece.spell_range) == (0,) * 4
    assert "not on the label" in working_of(lump(10))["move"]


def test_a_spell_is_known_from_two_percent_rounded_half_up():
    assert piece_of(lump(100, per_100g={"calcium_mg": 19.5})).spells == {"calcium": 2}
    assert piece_of(lump(100, per_100g={"calcium_mg": 19.4})).spells == {}


def test_squad_size_rounds_half_up_and_is_at_least_one():
    assert piece_of(snack("Gummy bear", pieces_per_serving=2.5)).squad_size == 3
    pie = piece_of(snack("Whole apple pie"))
    assert (pie.squad_size, pie.hp) == (1, 1000)


def test_every_stat_and_spell_has_its_working():
    bar = snack("Luna bar")
    piece = piece_of(bar)
    assert set(working_of(bar)) == {*piece.__struct_fields__, *piece.spells} - {"spells"}


def test_a_label_with_no_serving_has_no_piece():
    assert piece_of(Label(name="Mystery", pieces_per_serving=3)) is None
