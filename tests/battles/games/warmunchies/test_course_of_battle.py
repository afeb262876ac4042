from random import Random

import msgspec
import pytest

from armybuilder.rules.armies.labels import has_alcohol
from battles.engine.contract import BadSetup
from battles.engine.dice import ScriptedDice
from battles.engine.geometry import INCH, gap
from battles.games.warmunchies.actions import (
    EndPhase,
    Fence,
    Move,
    Place,
)
from battles.games.warmunchies.game import Warmunchies
from tests.battles.games.warmunchies.skirmish import (
    FIGHT,
    Skirmish,
    army,
    at,
    facing,
    new_game,
    squad,
)

SCENERY = [3] * 12
BOB_WINS = [*SCENERY, 2, 2, 1, 6]


def opened(ours, theirs, *faces):
    skirmish = Skirmish([(squad(1, 1),)], [(squad(1, 1),)])
    skirmish.game = new_game(ours, theirs)
    skirmish.state, skirmish.events = skirmish.game.start(ScriptedDice([*BOB_WINS, *faces]))
    return skirmish


def test_the_winner_of_the_roll_off_deploys_first_and_takes_the_first_turn():
    skirmish = opened(army(squad(1, 1)), army(squad(1, 1)))
    seats = [skirmish.prompt.seat, *(skirmish.play(EndPhase()).prompt.seat for _ in range(2))]
    assert seats == [1, 0, 1]
    assert (skirmish.state.round, skirmish.state.phase) == (1, "move")


def test_units_deploy_within_six_inches_of_their_edge_and_the_rest_are_placed_around_them():
    skirmish = opened(army(squad(1, 1)), army(squad(1, 1), squad(1, 9)))
    assert "within 6" in skirmish.refusal(Place(1, at(18, 6.01)))
    skirmish.play(Place(1, at(18, 6))).play(EndPhase())
    _, placed, other = skirmish.state.units
    assert placed.base.centre == at(18, 6)
    assert gap(placed.base, other.base) >= 0
    assert other.base.centre.y <= 6 * INCH


def test_an_army_over_500_grams_gets_the_large_table():
    assert opened(army(squad(1, 100)), army(squad(1, 1))).state.table.width == 36 * INCH
    assert opened(army(squad(1, 101)), army(squad(1, 1))).state.table.width == 48 * INCH


def test_defensive_line_models_are_deployed_as_fences_that_give_cover():
    skirmish = opened(army(squad(1, 9)), army(squad(1, 9), squad(2, 1, "defensive_line")))
    assert len(skirmish.state.units) == 2
    assert "within 6" in skirmish.refusal(Fence(at(5, 7)))
    skirmish.play(Fence(at(2, 3)))
    assert "defensive_line" in skirmish.named
    table = skirmish.play(EndPhase()).state.table
    assert [piece.kind for piece in table.terrain].count("line") == 2
    assert table.gives_cover(at(2, 5), at(2, 1))
    assert table.gives_cover(at(18, 8), skirmish.centre(1))


@pytest.mark.parametrize(("face", "rule"), [(1, "fruit_filled"), (2, "caramel"), (6, "crunchy")])
def test_an_assorted_unit_rolls_a_rule_at_deployment(face, rule):
    skirmish = opened(army(squad(2, 1, "assorted")), army(squad(1, 1)), face)
    field = skirmish.game.view(skirmish.state)
    assert rule in [each.id for each in field.rules(field.units[0])]
    assert "assorted" in skirmish.named


@pytest.mark.parametrize(
    ("ours", "why"),
    [
        (army(), "no unit"),
        (army(squad(2, 1, "defensive_line")), "no unit"),
        (army(squad(1, 1), squad(200, 1, "defensive_line")), "fences"),
        (army(*[squad(1, 200)] * 12), "does not fit"),
        (army(squad(500, 1000, "stack")), "too big"),
        (army(squad(500, 20, "aircraft")), "too big"),
        (msgspec.structs.replace(army(squad(1, 1)), ruleset="lite"), "Lite"),
    ],
)
def test_an_army_that_cannot_fight_is_refused_at_set_up(ours, why):
    with pytest.raises(BadSetup, match=why):
        new_game(ours, army(squad(1, 1)))


def test_the_house_rules_of_the_battle_outrank_those_of_the_armies():
    game = new_game(army(squad(1, 4)), army(squad(1, 1)), grams_per_die=2, stomach_kcal=300)
    assert [unit.dice for unit in game.muster.units()] == [10, 2]
    assert game.stomach_kcal() == 300
    with pytest.raises(BadSetup, match="1 to 10"):
        new_game(army(squad(1, 4)), army(squad(1, 1)), grams_per_die=0)


def test_namesakes_are_told_apart():
    game = new_game(army(squad(1, 1), squad(1, 1)), army(squad(1, 1)))
    names = [profile.name for profile in game.muster.profiles.values()]
    assert names == ["Snack 1 (Ann)", "Snack 2 (Ann)", "Snack (Bob)"]


def test_a_phase_with_nothing_to_do_passes_by_itself():
    skirmish = facing(squad(1, 1), squad(1, 1), 20, phase="move").play(Move(0, at(5, 12)))
    assert (skirmish.prompt.seat, skirmish.state.phase) == (1, "move")


def test_an_army_with_no_living_unit_loses_and_nothing_more_can_be_played():
    skirmish = facing(squad(1, 1), squad(1, 1)).play(FIGHT, 6, 1)
    assert skirmish.prompt.winners == (0,)
    assert "over" in skirmish.refusal(EndPhase())


def test_after_round_ten_the_share_of_cost_destroyed_decides():
    skirmish = facing(squad(1, 2), squad(1, 6), 3).play(FIGHT, 6, *[1] * 6).skip_to(20)
    assert skirmish.state.outcome is None
    outcome = skirmish.skip_to(21).prompt
    assert outcome.winners == (0,)
    assert "6 points to 0" in outcome.reason  # A sixth of 30 g and its surcharge of 5.


def test_equal_scores_are_a_draw():
    assert facing(squad(1, 1), squad(1, 1), 20, phase="move").skip_to(21).prompt.winners == ()


def test_a_first_game_is_three_plain_units_a_side_and_no_alcohol():
    game = new_game(*Warmunchies.starter_entries(2, Random(0)))
    assert [profile.rules for profile in game.muster.profiles.values()] == [()] * 6
    assert not any(map(has_alcohol, game.setup.entries))


@pytest.mark.parametrize("kcal", [0, -5, 100_001])
def test_a_stomach_limit_out_of_range_is_refused(kcal):
    with pytest.raises(BadSetup, match="from 1 to 100,000 kcal"):
        new_game(army(squad(1, 1)), army(squad(1, 1)), stomach_kcal=kcal)
