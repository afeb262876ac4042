from itertools import combinations
from random import Random

import pytest

from battles.engine.contract import BadSetup, IllegalAction
from battles.engine.dice import ScriptedDice
from battles.engine.geometry import distance
from battles.games.robots import RULESET
from battles.games.robots.state import Attack, EndTurn, Move, Place
from battles.games.robots.stats import Design, Stats, roll_initiative, roll_stats
from battles.games.robots.table import LAYOUTS
from tests.battles.games.robots.tables import NAMES, Fight, at, item, new_game


@pytest.mark.parametrize(("d10", "armor"), [(1, 11), (6, 16), (10, 20)])
def test_armor_is_a_d10_plus_ten(d10, armor):
    assert roll_stats(ScriptedDice([d10, 1, 1, 1]))[0].armor == armor


@pytest.mark.parametrize(("dice", "firepower"), [((1, 1), 8), ((2, 5), 13), ((6, 6), 18)])
def test_firepower_is_two_d6_plus_six(dice, firepower):
    assert roll_stats(ScriptedDice([1, *dice, 1]))[0].firepower == firepower


@pytest.mark.parametrize(("d10", "d4", "speed"), [(10, 1, 1), (5, 3, 8), (1, 4, 13)])
def test_speed_is_a_d4_plus_what_armor_lacks_of_twenty(d10, d4, speed):
    assert roll_stats(ScriptedDice([d10, 1, 1, d4]))[0].speed == speed


@pytest.mark.parametrize(("speed", "actions"), [(1, 1), (4, 1), (5, 2), (8, 2), (9, 3), (13, 3)])
def test_speed_gives_one_two_or_three_actions(speed, actions):
    assert Stats(15, 13, speed).actions == actions


def test_each_player_has_one_robot_whose_every_die_is_in_the_log():
    state, events = new_game().start(ScriptedDice([7, 3, 4, 2, 1, 6, 5, 4, 2, 5, 3]))

    assert [robot.stats for robot in state.robots] == [Stats(17, 13, 5), Stats(11, 17, 13)]
    assert [robot.armor for robot in state.robots] == [17, 11]
    assert [(pool.sides, pool.faces) for event in events for pool in event.pools] == [
        *[(10, (7,)), (6, (3, 4)), (4, (2,))],
        *[(10, (1,)), (6, (6, 5)), (4, (4,))],
        *[(6, (5,)), (6, (2,))],
        (4, (3,)),
    ]
    assert (state.order, state.items) == ((1, 0), LAYOUTS[2])


def test_a_saved_robot_keeps_its_stats_and_everyone_is_told():
    designs = [Design("Ace", "bear", Stats(12, 18, 9)), Design("Bolt", "fish", Stats(20, 8, 1))]
    state, events = new_game(designs=designs).start(ScriptedDice([6, 1, 1]))

    assert (state.robots[0].stats, state.robots[0].armor) == (Stats(12, 18, 9), 12)
    assert "brings back Ace: Armor 12, Firepower 18, Speed 9" in events[0].text


@pytest.mark.parametrize(
    "design",
    [
        Design("Ace", "bear", Stats(21, 13, 1)),
        Design("Ace", "bear", Stats(10, 13, 11)),
        Design("Ace", "bear", Stats(15, 19, 7)),
        Design("Ace", "bear", Stats(20, 13, 9)),
        Design("Ace", "anvil"),
    ],
)
def test_a_robot_that_could_not_have_been_built_is_refused(design):
    with pytest.raises(BadSetup, match="Ace"):
        new_game(designs=[design, Design("Bolt", "fish")])


@pytest.mark.parametrize("seats", [1, 7])
def test_it_takes_two_to_six_players(seats):
    with pytest.raises(BadSetup, match="two to six"):
        new_game(designs=[Design("Ace", "bear")] * seats)


def test_robots_of_one_name_are_told_apart():
    designs = [Design("Ace", "bear"), Design("Bolt", "bear"), Design("Ace", "bear")]
    assert new_game(designs=designs).names == ["Ace 1", "Bolt", "Ace 3"]


def test_the_highest_initiative_goes_first():
    assert roll_initiative(NAMES[:3], ScriptedDice([2, 6, 4]))[0] == (1, 2, 0)


def test_only_those_who_tie_roll_again_and_only_for_the_places_that_they_share():
    dice = ScriptedDice([3, 5, 3, 1, *[6, 6], *[1, 2]])
    order, event = roll_initiative(NAMES[:4], dice)

    assert (order, dice.left) == ((1, 2, 0, 3), [])
    assert [pool.faces for pool in event.pools] == [(5,), (3, 6, 2), (3, 6, 1), (1,)]


def test_robots_are_placed_in_initiative_order_and_then_the_first_acts():
    fight = Fight.placing((2, 0, 1))
    placed = []
    for x in (2, 14, 26):
        placed.append(fight.prompt.seat)
        fight.play(Place(at(x, 5)))

    assert placed == [2, 0, 1]
    assert (fight.prompt.seat, fight.state.round, fight.state.actions_left) == (2, 1, 2)


def test_robots_begin_more_than_a_stick_apart():
    fight = Fight.placing((0, 1))
    fight.play(Place(at(10, 10)))
    with pytest.raises(IllegalAction, match='more than a stick, 7", from Ace'):
        fight.play(Place(at(18, 10)))
    fight.play(Place(at(18.01, 10)))
    assert fight.state.targets() == []


@pytest.mark.parametrize("spot", [(0.49, 5), (35.51, 5), (5, 0.49), (5, 23.51), (10**300, -1)])
def test_the_whole_base_stands_on_a_table_of_36_by_24(spot):
    with pytest.raises(IllegalAction, match="on the table"):
        Fight.placing((0, 1)).play(Place(at(*spot)))


def test_a_robot_cannot_start_in_a_pint():
    with pytest.raises(IllegalAction, match="A pint stands there"):
        Fight.placing((0, 1), [item("pint", 10, 10)]).play(Place(at(12, 10)))


@pytest.mark.parametrize("action", [Move(at(5, 5)), Attack(1), EndTurn()])
def test_nothing_else_happens_until_every_robot_is_placed(action):
    with pytest.raises(IllegalAction, match="Place your robot first"):
        Fight.placing((0, 1)).play(action)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_five_robots_can_never_leave_the_sixth_without_a_place(layout):
    refuges = [at(x, y) for x in (0.5, 18, 35.5) for y in (0.5, 23.5)]
    fight = Fight.placing((0, 1), layout)

    assert set(refuges) <= set(fight.game.free_places(fight.state))
    # A robot bars 8" around its centre, so none can bar two of these six.
    assert min(distance(a, b) for a, b in combinations(refuges, 2)) > 1600


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_has_each_kind_of_tableware(layout):
    assert {thing.name for thing in layout} == {"pint", "cheese shaker", "chili jar"}


def test_six_sample_robots_differ_in_name_and_in_snack():
    designs = RULESET.sample_setup(Random(1), 6).entries
    assert len({design.name for design in designs}) == len({d.snack for d in designs}) == 6
