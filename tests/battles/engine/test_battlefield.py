from itertools import combinations
from random import Random

import pytest

from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pantry import pantry_labels
from battles.engine.battlefield.bases import (
    base_radius,
    contact_point,
    move_problem,
    nearest_free_spot,
)
from battles.engine.battlefield.deployment import deployment_problem, line_up, roll_off
from battles.engine.battlefield.drawing import standings_of
from battles.engine.battlefield.forecasts import appeal, forecast
from battles.engine.battlefield.meals import helping_of, meal_of
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.battlefield.verdict import on_points, points_for, whole_points, wiped_out
from battles.engine.contract import BadSetup
from battles.engine.dice import QuickDice, ScriptedDice
from battles.engine.geometry import Disc, Point, gap
from battles.engine.odds.distribution import Distribution, Odds

NAMES = ("Ann", "Bob")
MIDDLE = Point(1800, 1200)
WEST, EAST = Point(1000, 1200), Point(2600, 1200)
LARGE = Table(4800, 3600)


def table_with(*kinds):
    return Table(terrain=tuple(Terrain(kind, MIDDLE) for kind in kinds))


def rough_length(table, start, end):
    return sum(leaves - enters for enters, leaves in table.rough_stretches(start, end))


def test_an_army_over_500_grams_needs_the_large_table():
    assert Table.for_armies([500, 20]) == Table(3600, 2400)
    assert Table.for_armies([20, 501]) == LARGE


@pytest.mark.parametrize(("grams", "across"), [(2, 100), (16, 100), (100, 250), (400, 500)])
def test_a_base_grows_with_the_root_of_its_weight(grams, across):
    assert 2 * base_radius(grams) == across


@pytest.mark.parametrize("bare", [Table(), LARGE])
def test_scenery_is_symmetric_and_never_overlaps(bare):
    for seed in range(30):
        terrain = bare.with_scenery(QuickDice(Random(seed))).terrain
        turned = {(p.kind, bare.width - p.centre.x, bare.depth - p.centre.y) for p in terrain}
        assert turned == {(p.kind, *p.centre) for p in terrain}
        assert {p.kind for p in terrain} == {"hill", "fence", "swamp", "lake"}
        for a, b in combinations(terrain, 2):
            assert any(
                abs(a.centre[axis] - b.centre[axis]) > a.half_size[axis] + b.half_size[axis]
                for axis in (0, 1)
            )


def test_a_defensive_line_is_three_inches_by_one():
    table = table_with("line")
    assert rough_length(table, WEST, EAST) == pytest.approx(300)
    assert rough_length(table, Point(1800, 0), Point(1800, 2400)) == pytest.approx(100)
    assert table.terrain_at(Point(1950, 1250)).name == "defensive line"
    assert table.terrain_at(Point(1951, 1250)) is None


def test_a_line_past_the_corner_of_a_round_piece_misses_it():
    assert table_with("lake").crossed(Point(1900, 1400), Point(2000, 1300)) == []


def test_overlapping_terrain_counts_once():
    assert rough_length(table_with("lake", "line"), WEST, EAST) == pytest.approx(400)
    assert rough_length(table_with("lake"), WEST, MIDDLE) == pytest.approx(200)


@pytest.mark.parametrize(
    ("kind", "cover"), [("hill", True), ("fence", True), ("swamp", False), ("lake", False)]
)
def test_only_tall_terrain_gives_cover(kind, cover):
    assert table_with(kind).gives_cover(WEST, EAST) is cover


def test_a_hill_covers_whoever_stands_in_it_but_not_their_targets():
    assert table_with("hill").gives_cover(WEST, MIDDLE)
    assert not table_with("hill").gives_cover(MIDDLE, WEST)


def test_moves_pass_through_friends_but_not_enemies():
    mover, other = Disc(WEST, 50), [Disc(Point(1800, 1280), 50)]
    assert move_problem(Table(), mover, EAST, other, []) is None
    assert "enemy is in the way" in move_problem(Table(), mover, EAST, [], other)
    assert "overlap" in move_problem(Table(), mover, MIDDLE, other, [])
    assert "on the table" in move_problem(Table(), mover, Point(49, 10**30), [], [])


def test_a_base_can_reach_contact_and_leave_it():
    mover, enemy = Disc(Point(333, 777), 50), Disc(MIDDLE, 83)
    arrived = Disc(contact_point(mover, enemy), 50)
    assert 0 <= gap(arrived, enemy) < 2
    assert move_problem(Table(), mover, arrived.centre, [], [enemy]) is None
    assert move_problem(Table(), arrived, mover.centre, [], [enemy]) is None


def test_the_nearest_free_spot_is_beside_whatever_is_in_the_way():
    taken = Disc(MIDDLE, 100)
    spot = nearest_free_spot(Table(), Disc(MIDDLE, 50), [taken])
    assert 0 <= gap(Disc(spot, 50), taken) <= 50
    assert nearest_free_spot(Table(), Disc(MIDDLE, 50), [taken], lambda spot: False) is None


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("radii", [[50], [50, 88, 140, 60], [88] * 40, [884, 884, 50]])
def test_a_line_up_is_a_legal_deployment(seat, radii):
    bases = [Disc(*base) for base in zip(line_up(LARGE, seat, radii), radii, strict=True)]
    for index, base in enumerate(bases):
        assert deployment_problem(LARGE, seat, base, bases[:index]) is None


def test_deploying_past_six_inches_is_refused():
    assert deployment_problem(Table(), 1, Disc(Point(900, 600), 50), []) is None
    assert 'within 6"' in deployment_problem(Table(), 1, Disc(Point(900, 601), 50), [])


@pytest.mark.parametrize("radii", [[884] * 3, [901]])
def test_an_army_that_cannot_fit_is_refused(radii):
    with pytest.raises(BadSetup, match="does not fit"):
        line_up(LARGE, 0, radii)


def test_a_tied_roll_off_is_rolled_again():
    winner, event = roll_off(NAMES, ScriptedDice([3, 3, 2, 5]))
    assert winner == 1
    assert [pool.faces for pool in event.pools] == [(3, 2), (3, 5)]


def test_an_army_with_nothing_left_loses():
    assert wiped_out(NAMES, [True, True]) is None
    assert wiped_out(NAMES, [False, True]).winners == (1,)
    assert wiped_out(NAMES, [False, False]).winners == ()


def test_the_higher_score_wins_after_the_last_round():
    assert points_for(100, left=3, full=4) == 25
    assert on_points(NAMES, [25, 12.5]).winners == (0,)
    assert on_points(NAMES, [0.1 + 0.2, 0.3]).winners == ()


def test_a_meal_counts_traces_and_keeps_the_unknown_unknown():
    label = Label(name="Bar", per_100g={"kcal": 500}, allergens=("milk",), traces=("nuts",))
    meal = meal_of(label, 10, killer=1)
    assert (meal.kcal, meal.allergens) == (50, ("milk", "nuts"))
    mystery = meal_of(Label(name="Mystery"), 10, killer=1)
    assert (mystery.kcal, mystery.allergens) == (None, None)


@pytest.mark.parametrize(
    ("scores", "shown", "winners"),
    [
        ((25, 12.4), (25, 12), (0,)),
        ((120.2, 120.4), (120, 121), (1,)),
        ((120, 119.6), (120, 119), (0,)),
        ((7.49, 7.51), (8, 8), ()),
    ],
)
def test_points_are_shown_whole_and_the_verdict_agrees_with_them(scores, shown, winners):
    outcome = on_points(NAMES, scores)
    assert (whole_points(scores), outcome.winners) == (shown, winners)
    assert f"{max(shown)} points" in outcome.reason


def test_a_score_does_not_fall_when_the_other_draws_near():
    assert standings_of((20, 54.6), are_final=False) == ("20 points", "55 points")
    assert standings_of((54.9, 54.6), are_final=False) == ("55 points", "55 points")
    assert standings_of((54.9, 54.6), are_final=True) == ("55 points", "54 points")


@pytest.mark.parametrize(
    ("snack", "pieces", "helping"),
    [
        ("Gummy bear", 3, "3 gummy bears"),
        ("Gummy bear", 1, "1 gummy bear"),
        ("Gummy fish", 2, "2 gummy fish"),
        ("Gummy worm", 0.5, "half a gummy worm"),
        ("Gummy worm", 1.5, "1½ gummy worms"),
        ("Cherry tomato", 2, "2 cherry tomatoes"),
        ("Hard candy", 2, "2 hard candies"),
        ("Skittles", 5, "5 Skittles"),
        ("Whole apple pie", 0.1, "a bit of a whole apple pie"),
        ("3 Musketeers bar", 2, "2 pieces of 3 Musketeers bar"),
    ],
)
def test_a_helping_is_counted_in_real_pieces(snack, pieces, helping):
    label = next(label for label in pantry_labels() if label.name == snack)
    assert helping_of(label, pieces * float(label.piece_grams)) == helping


def test_the_name_of_a_pack_is_left_as_it_was_typed():
    meal = meal_of(Label(name="Goldbären", serving_g=30, pieces_per_serving=15), 6, killer=0)
    assert (meal.helping, meal.pieces) == ("3 pieces of Goldbären", 3)


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ({0: 0.5, 5: 0.5}, "Likely to eat it all"),
        ({0: 0.3, 2: 0.3, 5: 0.4}, "Likely to do 2 damage, and eat 1 cookie"),
        ({0: 0.4, 1: 0.6}, "Likely to do 1 damage"),
        ({0: 0.6, 5: 0.4}, "Might hurt it"),
        ({0: 0.9, 1: 0.1}, "Unlikely to hurt it"),
        ({0: 1.0}, "Cannot hurt it"),
    ],
)
def test_likely_is_what_happens_at_least_half_the_time(chances, words):
    odds = Odds(Distribution(chances), to_kill=4)
    assert forecast(odds, lambda damage: "1 cookie" if damage >= 2 else "").words == words


def test_a_likely_finish_comes_before_more_damage():
    finish, wound = Odds(Distribution({1: 1.0}), to_kill=1), Odds(Distribution({3: 1.0}), to_kill=4)
    assert appeal(finish) > appeal(wound)
