from fractions import Fraction

import pytest

from armybuilder.rules.labels.label import Label
from armybuilder.rules.rulesets.warmunchies.profiles import profile_unit
from armybuilder.rules.rulesets.warmunchies.working import working_of
from tests.armies import army, lump, squad, vehicle


def profile(unit, **settings):
    return profile_unit(unit, army(unit, **settings))


def part(unit, **settings):
    return profile(unit, **settings).parts[0]


def test_three_bears_group_into_a_model_of_one_die():
    bears = part(squad("Gummy bear"))
    assert (bears.pieces_per_model, bears.model_grams, bears.sections) == (3, Fraction("6.6"), (1,))
    assert "3 pieces × 2.2 g = 6.6 g, so 1 die" in working_of(bears)["dice"]


def test_a_units_cost_is_rounded_up_once():
    assert profile(squad("Gummy bear", 7)).cost == 47  # 46.2, where 7 × 7 would be 49.


def test_weights_are_exact():
    thirds = Label(name="Thirds", serving_g=5, pieces_per_serving=3)
    assert (part(squad(thirds)).pieces_per_model, profile(squad(thirds, 10)).cost) == (3, 50)


@pytest.mark.parametrize(
    ("grams", "sections", "cost"),
    [
        (5, (1,), 5),
        (24.9, (4,), 25),
        (25, (5,), 30),
        (100, (20,), 120),
        (104, (20,), 124),
        (130, (20, 6), 155),
        (200, (20, 20), 240),
    ],
)
def test_dice_sections_and_surcharge_follow_the_weight(grams, sections, cost):
    unit = profile(squad(lump(grams)))
    assert (unit.parts[0].sections, unit.cost) == (sections, cost)


def test_the_surcharge_is_for_heavy_models_and_not_heavy_squads():
    assert profile(squad(lump(10), 5)).cost == 50


def test_a_die_a_gram_groups_light_pieces_to_one_gram():
    assert part(squad("Gummy bear"), grams_per_die=1).sections == (2,)
    assert part(squad("Raisin"), grams_per_die=1).pieces_per_model == 3


def test_organic_doubles_the_dice_and_the_cost_with_its_surcharge():
    unit = profile(squad(lump(130, "dietary"), 1, "organic"))
    assert (unit.parts[0].sections, unit.cost) == ((40, 12), 310)


def test_a_drink_with_no_measure_is_a_glass():
    glass = part(squad(Label(name="Juice", faction="alcohol")))
    assert (glass.model_grams, glass.sections) == (44, (8,))


def test_rules_include_the_factions_and_the_implied():
    rules = part(squad("Kit Kat bar", 1, "aircraft"), unique_faction="hershey").rules
    assert set(rules) == {"aircraft", "hover", "melty", "aztec_origins"}


@pytest.mark.parametrize("faction", ["gummy", "confection", "dietary"])
def test_an_optional_faction_rule_is_not_given_unasked(faction):
    assert part(squad(lump(10, faction))).rules == ()


def test_a_vehicles_parts_keep_their_own_rules_and_are_rounded_together():
    wagon = profile(vehicle(squad(lump(5.5), 1, "taffy"), squad(lump(10.5, "cookies"))))
    assert [each.rules for each in wagon.parts] == [("taffy",), ("tough",)]
    assert (wagon.cost, wagon.dice) == (16, 3)


def test_a_vehicles_count_and_rules_go_to_every_part():
    wagons = profile(vehicle(squad(lump(5), 2), squad(lump(10)), count=2, rules=("hover",)))
    assert [(each.count, each.rules) for each in wagons.parts] == [(4, ("hover",)), (2, ("hover",))]


def test_a_model_snaps_into_no_more_squares_than_it_has_dice():
    assert part(squad("Milk chocolate bar", 1, "breakaway", squares=12)).squares == 8


@pytest.mark.parametrize(
    ("unit", "reach"),
    [
        (squad("Gummy bear", 7), 0),
        (squad(lump(10)), 6),
        (squad(lump(10), 3, "crunchy"), 0),
        (squad(lump(10, "gummy"), 1, "flexible_melee"), 0),
        (squad(lump(10, "gummy"), 2, "flexible_melee"), 6),
        (squad(lump(10, "dietary"), 1, "energy_filled"), 12),
        (squad(lump(10, "dietary"), 1, "energy_filled", "flexible_melee"), 9),
        (squad(lump(130)), 60),
        (squad(lump(200, "gummy"), 2, "flexible_melee"), 57),  # Sections shoot one by one.
    ],
)
def test_range_runs_out_with_the_last_die(unit, reach):
    assert part(unit).shooting_range == reach


def test_a_label_with_no_piece_count_is_not_priced():
    unit = profile(squad(Label(name="Mystery", serving_g=30)))
    assert (unit.priced, unit.cost, unit.dice) == (False, 0, 0)
