"""Parry, missions and spices. The sites of a 36" table are at 9", 18" and 27" along its middle."""

from random import Random

import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.missions import MISSIONS
from battles.engine.battlefield.spices import Jar
from battles.engine.contract import Setup
from battles.engine.selfplay import play_out
from battles.games.lite import RULESET
from battles.games.lite.actions import Attack, Engage, Hold, HoldAll, Move, UseSpice
from battles.games.lite.game import Lite
from battles.games.lite.state import HouseRules
from tests.armies import squad
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit


def standing(skirmish, **changes):
    objectives = replace(skirmish.state.objectives, **changes)
    skirmish.state = replace(skirmish.state, objectives=objectives)
    return skirmish


def holding(skirmish, spice):
    skirmish.state = replace(skirmish.state, jars=(Jar(spice), Jar()))
    return skirmish


def test_parry_gives_the_defender_no_more_dice_than_the_attacker():
    skirmish = facing(theirs=unit(fiber_g=9), parry=True)
    assert skirmish.play(Attack(0, 1), 6, 6, 4, 1)[1].hp == 15


@pytest.mark.parametrize(("costing", "moves"), [("points", [6, 35]), (None, [1, 35])])
def test_with_points_no_squad_moves_less_than_six_inches(costing, moves):
    army = Army(ruleset="lite", units=(squad("Gummy bear"), squad("Milk chocolate bar")))
    game = Lite(Setup(HouseRules(costing=costing), (army, army), ("Ann", "Bob")))
    assert [profile.piece.move for profile in game.armies[0]] == moves


def test_pots_score_as_the_round_ends():
    skirmish = Skirmish(
        [(unit(), at(9, 14)), (unit(), at(18, 14))], [(unit(), at(18, 10))], mission="hold"
    )
    assert skirmish.play(HoldAll()).state.objectives.scores == (0, 0)
    assert skirmish.play(HoldAll()).state.objectives.scores == (1, 0)


def test_the_last_sprinkle_needed_wins_with_no_further_round():
    skirmish = Skirmish([(unit(), at(18, 16))], [(unit(), at(2, 2))], mission="raid")
    standing(skirmish, bearers=(0,), scores=(MISSIONS["raid"].target - 1, 0))
    skirmish.play(Move(0, at(18, 21))).play(Hold(0)).play(Hold(1))
    assert (skirmish.prompt.winners, skirmish.state.round) == ((0,), 1)


def test_an_eaten_bearer_drops_its_sprinkle():
    skirmish = standing(facing(theirs=unit(hp=1), mission="raid"), bearers=(1,))
    objectives = skirmish.play(Attack(0, 1), 6, 6).state.objectives
    assert (objectives.bearers, objectives.sites[-1].at) == ((), at(16))


def test_eating_the_chief_wins_at_once():
    theirs = [(unit(hp=1), at(15)), (unit(), at(30))]
    skirmish = standing(Skirmish([(unit(), at(10))], theirs, mission="chief"), chiefs=(0, 1))
    assert skirmish.play(Engage(0, 1), 6, 6).prompt.winners == (0,)


def test_a_spice_takes_no_order_and_wears_off_with_the_round():
    skirmish = holding(facing(), "cinnamon").play(UseSpice(0))
    assert skirmish.play(Attack(0, 1), *[6] * 6)[1].hp == 10
    assert skirmish.play(Hold(0)).play(Attack(1, 0), 6, 6)[0].hp == 12
    assert skirmish.play(Hold(1)).play(Attack(1, 0), 6, 6)[0].hp == 10


@pytest.mark.parametrize("mission", MISSIONS)
def test_random_play_finishes_every_mission(mission):
    house_rules = HouseRules(parry=True, mission=mission, spices=True)
    game = Lite(Setup(house_rules, Lite.starter_entries(2, Random(0)), ("Ann", "Bob")))
    assert play_out(game, [RULESET.bots["random"]] * 2, mission).rounds <= 10
