import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.engine.contract import IllegalAction
from battles.engine.dice import ScriptedDice
from battles.engine.events import Mark
from battles.engine.geometry import Point
from battles.games.robots.state import Move, Place
from tests.battles.games.robots.tables import Fight, at, item, robot

FAR_AWAY = robot(34, 10)


def test_a_move_is_half_a_stick_and_costs_one_action():
    fight = Fight(robot(10, 10), FAR_AWAY)
    (event,) = fight.play(Move(at(13.5, 10)))

    assert (fight.state.position(0), fight.state.actions_left) == (at(13.5, 10), 1)
    assert event.text == 'Ace moves 3.5", and ends up 19.5" from Bolt.'
    assert event.mark == Mark("move", at(10, 10), at(13.5, 10))


def test_a_move_is_no_more_than_half_a_stick():
    with pytest.raises(IllegalAction, match="half a stick"):
        Fight(robot(10, 10), FAR_AWAY).play(Move(at(13.51, 10)))


def test_a_move_may_be_shorter():
    fight = Fight(robot(10, 10), FAR_AWAY)
    fight.play(Move(at(10, 10.2)))
    assert fight.state.position(0) == at(10, 10.2)


def test_turning_round_costs_nothing():
    fight = Fight(robot(10, 10), FAR_AWAY)
    fight.play(Move(at(13.5, 10)))
    fight.play(Move(at(10, 10)))
    assert fight.state.position(0) == at(10, 10)


@pytest.mark.parametrize("kind", ["pint", "cheese", "chili"])
def test_tableware_blocks_a_straight_move(kind):
    beside = item(kind, 11.75, 10 + item(kind, 0, 0).disc.radius / 100 + 0.3)
    with pytest.raises(IllegalAction, match=f"A {beside.name} is in the way"):
        Fight(robot(10, 10), FAR_AWAY, items=[beside]).play(Move(at(13.5, 10)))


@pytest.mark.parametrize("x", [11.2, 13.5], ids=["onto", "through"])
def test_a_robot_blocks_a_move(x):
    with pytest.raises(IllegalAction, match="Bolt is in the way"):
        Fight(robot(10, 10), robot(12, 10)).play(Move(at(x, 10)))


def test_a_wreck_blocks_nothing():
    fight = Fight(robot(10, 10), robot(12, 10, armor=0), FAR_AWAY)
    fight.play(Move(at(12, 10)))
    assert fight.state.position(0) == at(12, 10)


@pytest.mark.parametrize("stop_short", [False, True])
@pytest.mark.parametrize("to", [Point(-1, 100), Point(10**400, 100)])
def test_a_robot_cannot_leave_the_table(to, stop_short):
    with pytest.raises(IllegalAction, match="on the table"):
        Fight(robot(1, 1), FAR_AWAY).play(Move(to, stop_short))


def test_a_placed_robot_cannot_be_placed_again():
    with pytest.raises(IllegalAction, match="already placed"):
        Fight(robot(1, 1), FAR_AWAY).play(Place(at(5, 5)))


def test_aiming_beyond_reach_goes_half_a_stick_that_way():
    fight = Fight(robot(10, 10), FAR_AWAY)
    fight.play(Move(at(30, 10), stop_short=True))
    assert fight.state.position(0) == at(13.5, 10)


def test_aiming_through_a_robot_stops_against_it():
    fight = Fight(robot(10, 10), robot(13, 10))
    fight.play(Move(at(30, 10), stop_short=True))
    assert fight.state.position(0).x == pytest.approx(1200, abs=3)


def test_no_action_is_wasted_on_walking_into_what_it_already_touches():
    with pytest.raises(IllegalAction, match="no room"):
        Fight(robot(10, 10), robot(11, 10)).play(Move(at(30, 10), stop_short=True))


@given(st.lists(st.tuples(st.integers(0, 900), st.integers(0, 900)), min_size=1, max_size=6))
def test_however_tight_the_corner_every_offered_move_is_legal(goals):
    items = [item("pint", 4, 4), item("chili", 7.5, 1.5)]
    fight = Fight(robot(1, 1, speed=9), robot(1.5, 6.5, speed=9), items=items)
    for goal in goals:
        try:
            fight.play(Move(Point(*goal), stop_short=True))
        except IllegalAction as refusal:
            assert "no room" in str(refusal)  # noqa: PT017
        for option in fight.game.options(fight.state):
            if isinstance(option, Move):
                moved, _ = fight.game.apply(fight.state, option, ScriptedDice())
                assert moved.position(fight.state.seat) == option.to
