import pytest

from battles.games.lite.actions import Move
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit


def inches_moved(battle, goal):
    return pytest.approx((battle.play(Move(0, goal))[0].at.x - 1000) / 100, abs=0.03)


def test_a_squad_stops_at_its_goal_or_where_its_move_runs_out():
    assert inches_moved(facing(gap=20), at(13)) == 3
    assert inches_moved(facing(gap=20), at(30)) == 5


def test_an_inch_in_terrain_costs_two():
    lake = [("lake", at(13))]  # From 11" to 15".
    assert inches_moved(facing(gap=20, terrain=lake), at(30)) == 1 + 2
    assert inches_moved(facing(unit(sodium_mg=12), gap=20, terrain=lake), at(30)) == 1 + 4 + 3


def test_a_move_stops_touching_an_enemy_and_can_leave_again():
    battle = facing(gap=2)
    assert inches_moved(battle, at(30)) == 2
    assert inches_moved(battle.hand_to(0), at(8)) == -2


@pytest.mark.parametrize(("friend", "moved"), [(12, 5), (15, 4)])
def test_a_move_passes_through_a_friend_but_cannot_end_on_one(friend, moved):
    battle = Skirmish([(unit(), at(10)), (unit(), at(friend))], [(unit(), at(30))])
    assert inches_moved(battle, at(20)) == moved


def test_the_whole_base_stays_on_the_table():
    assert inches_moved(facing(unit(sodium_mg=50)), at(0)) == -9.5
