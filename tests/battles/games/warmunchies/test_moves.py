import pytest

from battles.engine.geometry import INCH, gap
from battles.games.warmunchies.actions import (
    Advance,
    Answer,
    Charge,
    Disembark,
    Embark,
    Move,
    Place,
)
from tests.battles.games.warmunchies.skirmish import (
    Skirmish,
    at,
    fight,
    squad,
    terrain,
)


def in_the_open(scenery=(), enemy_at=(24, 12)):
    ours = [(squad(1, 3), 10, 12), (squad(1, 3), 10, 14)]
    return Skirmish(ours, [(squad(1, 3), *enemy_at)], scenery=scenery)


def test_a_unit_that_moves_three_inches_can_shoot_and_one_that_runs_cannot():
    skirmish = in_the_open(enemy_at=(20, 12))
    skirmish.play(Move(0, at(13, 12))).play(Move(1, at(13.01, 14)))
    assert "It ran" in skirmish.refusal(fight(1, 2))
    assert skirmish.tie(fight(0, 2)) == (1, 3)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Move(0, at(16.01, 12)), "Too far"),
        (Move(0, at(10, 13.5)), "overlap"),
        (Move(0, at(10, 12)), "already"),
        (Move(0, at(-1, 12)), "on the table"),
        (Move(0, at(10**16, 12)), "on the table"),
        (Move(2, at(22, 12)), "not yours"),
        (Move(-1, at(11, 12)), "no such unit"),
        (Charge(0, 2), "reaches 6"),
        (Charge(0, 1), "your own"),
        (Charge(0, 99), "no such unit"),
        (Embark(0, 1), "not a carrier"),
        (Disembark(0, at(1, 1)), "not in a carrier"),
        (fight(0, 2), "move phase"),
        (Answer(True), "move phase"),
        (Place(0, at(10, 20)), "move phase"),
    ],
)
def test_an_illegal_move_says_why(action, why):
    assert why in in_the_open().refusal(action)


def test_a_unit_moves_once_a_turn():
    assert "has moved" in in_the_open().play(Move(0, at(11, 12))).refusal(Move(0, at(12, 12)))


def test_a_move_passes_through_friends_but_not_enemies():
    assert in_the_open().play(Move(0, at(10, 16))).centre(0) == at(10, 16)
    screened = Skirmish([(squad(1, 1), 10, 12)], [(squad(1, 9), 14.5, 12), (squad(1, 1), 16, 12)])
    assert "no straight way" in screened.refusal(Charge(0, 2))


def test_only_a_charge_ends_under_three_inches_from_an_enemy():
    skirmish = in_the_open(enemy_at=(17, 12))
    assert "Only a charge" in skirmish.refusal(Move(0, at(13.01, 12)))
    skirmish.play(Charge(0, 2))
    assert 0 <= gap(skirmish.state.units[0].base, skirmish.state.units[2].base) < INCH / 10


def test_a_second_charger_finds_room_beside_the_first():
    skirmish = Skirmish([(squad(1, 1), 12, 12), (squad(1, 1), 10, 12)], [(squad(1, 1), 16, 12)])
    first, second, target = skirmish.play(Charge(0, 2)).play(Charge(1, 2)).state.units
    assert gap(first.base, second.base) >= 0
    assert gap(second.base, target.base) < INCH / 10


def test_a_unit_in_melee_cannot_move():
    assert "locked" in in_the_open(enemy_at=(10, 9)).refusal(Move(0, at(10, 10)))


@pytest.mark.parametrize("lake_x", [12, 17])
def test_past_three_inches_a_run_neither_leaves_nor_enters_terrain(lake_x):
    assert "terrain" in in_the_open([terrain("lake", lake_x, 12)]).refusal(Move(0, at(16, 12)))


def test_a_run_may_cross_terrain_in_its_first_three_inches_or_stay_within_it():
    assert in_the_open([terrain("lake", 10.5, 12)]).play(Move(0, at(16, 12))).centre(0).x == 1600
    assert in_the_open([terrain("lake", 14.5, 12)]).play(Move(0, at(16, 12))).centre(0).x == 1600


def test_advancing_walks_those_with_a_shot_runs_the_rest_and_leaves_those_who_can_charge():
    ours = [(squad(1, 9), 4, 4), (squad(9, 1), 4, 20), (squad(1, 1), 20, 7)]
    skirmish = Skirmish(ours, [(squad(1, 1), 20, 12)]).play(Advance())
    assert [unit.stance for unit in skirmish.state.units[:3]] == ["walked", "ran", "still"]
    assert "No unit" in skirmish.refusal(Advance())


def test_advancing_does_not_run_where_terrain_would_cut_the_run_to_little_more_than_a_walk():
    lake = [terrain("lake", 9.5, 12)]
    skirmish = Skirmish([(squad(9, 1), 4, 12)], [(squad(1, 1), 30, 12)], scenery=lake)
    assert skirmish.play(Advance()).centre(0) == at(7, 12)
